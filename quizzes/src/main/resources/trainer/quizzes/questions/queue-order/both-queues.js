// @rule queue-order
// @level 2
setTimeout(() => console.log('ladle'), 0);
Promise.resolve()
  .then(() => console.log('tray'));
setTimeout(() => console.log('whisk'), 0);
queueMicrotask(() => console.log('pan'));
Promise.resolve()
  .then(() => console.log('jug'));
