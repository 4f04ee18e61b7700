// @rule adoption-ticks
// @level 1
const show = (word) => console.log(word);
Promise.resolve()
  .then(() => Promise.resolve('ray'))
  .then(show);
Promise.resolve()
  .then(() => 'carp')
  .then(show);
console.log('tuna');
