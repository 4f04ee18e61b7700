const c = new AbortController(); c.abort();
fetch('/data', { signal: c.signal }).catch((error) => console.log(error.name));
Promise.resolve().then(()=>console.log(1)).then(()=>console.log(2)).then(()=>console.log(3));
new Response('1').json().then(()=>console.log('body'));
setTimeout(()=>console.log('timer'));

// prints in browser:
// > AbortError
// > 1
// > 2
// > 3
// > body
// > timer
