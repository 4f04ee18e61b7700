// @rule link-by-link
// @level 2
setTimeout(() => console.log('fork'), 0);
Promise.resolve('jug')
  .then((word) => word.toUpperCase())
  .then((word) => console.log(word))
  .then(() => console.log('mug'));
Promise.resolve()
  .then(() => console.log('sieve'))
  .then(() => console.log('ladle'));
