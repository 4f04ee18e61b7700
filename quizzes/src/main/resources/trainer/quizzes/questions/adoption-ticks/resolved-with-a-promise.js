// @rule adoption-ticks
// @level 2
const inner = Promise.resolve();
new Promise((resolve) => resolve(inner))
  .then(() => console.log('ladle'));
inner
  .then(() => console.log('jug'))
  .then(() => console.log('mug'))
  .then(() => console.log('bowl'));
