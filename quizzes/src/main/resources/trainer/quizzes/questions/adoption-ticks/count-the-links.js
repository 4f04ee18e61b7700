// @rule adoption-ticks
// @level 2
Promise.resolve()
  .then(() => {
    console.log('lily');
    return Promise.resolve();
  })
  .then(() => console.log('fern'));
Promise.resolve()
  .then(() => console.log('moss'))
  .then(() => console.log('ivy'))
  .then(() => console.log('poppy'))
  .then(() => console.log('rose'));
