// @rule queue-order
// @level 1
queueMicrotask(() => console.log('cress'));
Promise.resolve()
  .then(() => console.log('leek'));
queueMicrotask(() => console.log('chard'));
console.log('kale');
