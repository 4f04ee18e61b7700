const controller = new AbortController();
controller.abort();
fetch('/data', { signal: controller.signal }).catch((error) => console.log(error.name));
Promise.resolve().then(() => console.log('then'));

// prints in browser:
// > AbortError
// > then
