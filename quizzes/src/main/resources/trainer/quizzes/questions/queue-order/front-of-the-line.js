// @rule queue-order
// @level 1
// @ask next
const ring = () => console.log('ray');
const knock = () => console.log('trout');
queueMicrotask(knock);
Promise.resolve().then(ring);
console.log('clam');
