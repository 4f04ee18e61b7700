// @rule adoption-ticks
// @level 1
Promise.resolve()
  .then(() => Promise.resolve())
  .then(() => console.log('beet'));
Promise.resolve()
  .then(() => console.log('bean'))
  .then(() => console.log('kale'));
