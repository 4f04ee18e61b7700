// @rule adoption-ticks
// @level 3
Promise.resolve('bee')
  .finally(() => console.log('worm'))
  .then((word) => console.log(word));
Promise.resolve()
  .then(() => console.log('wasp'))
  .then(() => console.log('gnat'))
  .then(() => console.log('midge'))
  .then(() => console.log('mite'));
