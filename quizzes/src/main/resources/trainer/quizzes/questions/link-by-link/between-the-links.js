// @rule link-by-link
// @level 1
Promise.resolve()
  .then(() => console.log('carp'))
  .then(() => console.log('crab'));
queueMicrotask(() => console.log('perch'));
console.log('trout');
