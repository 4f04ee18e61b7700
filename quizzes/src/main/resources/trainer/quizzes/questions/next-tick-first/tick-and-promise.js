// @rule next-tick-first
// @level 1
// @runtime node
Promise.resolve()
  .then(() => console.log('config'));
process.nextTick(() => console.log('socket'));
console.log('logger');
