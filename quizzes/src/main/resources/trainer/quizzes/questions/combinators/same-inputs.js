// @rule combinators
// @level 3
const quick = Promise.resolve();
const slow = quick
  .then(() => console.log('cove'))
  .then(() => console.log('reef'));
Promise.all([quick, slow])
  .then(() => console.log('bay'));
Promise.race([quick, slow])
  .then(() => console.log('glen'));
slow.then(() => console.log('cliff'));
quick.then(() => console.log('moor'));
