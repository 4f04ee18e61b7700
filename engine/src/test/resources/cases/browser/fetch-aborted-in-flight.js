const controller = new AbortController();
controller.signal.onabort = () => queueMicrotask(() => console.log('from the listener'));
fetch('/data', { signal: controller.signal }).catch((error) => console.log(error.name));
controller.abort();
console.log('sync');

// prints in browser:
// > sync
// > from the listener
// > AbortError
