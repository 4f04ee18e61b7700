const c = new AbortController();
fetch('/data', { signal: c.signal }).catch((error) => console.log(error.name));
c.signal.onabort = () => queueMicrotask(() => console.log('from the listener'));
setTimeout(()=>console.log('timer'));
c.abort();
Promise.resolve().then(()=>console.log(1)).then(()=>console.log(2)).then(()=>console.log(3));

// prints in browser:
// > from the listener
// > AbortError
// > 1
// > 2
// > 3
// > timer
