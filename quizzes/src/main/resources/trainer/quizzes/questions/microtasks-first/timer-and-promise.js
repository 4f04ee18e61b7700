// @rule microtasks-first
// @level 1
setTimeout(() => console.log('chive'), 0);
Promise.resolve()
  .then(() => console.log('sage'));
console.log('mint');
