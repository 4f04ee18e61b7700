window.onerror = (message) => { console.log(message); return true; };
requestAnimationFrame(() => { queueMicrotask(() => console.log('microtask')); throw new Error('dropped'); });
requestAnimationFrame(() => console.log('second'));

// prints in browser:
// > Uncaught Error: dropped
// > microtask
// > second
