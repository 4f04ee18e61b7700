// @rule combinators
// @level 2
const short = Promise.resolve();
const long = short
  .then(() => console.log('oboe'))
  .then(() => console.log('banjo'))
  .then(() => console.log('flute'));
Promise.race([long, short])
  .then(() => console.log('drum'));
short.then(() => console.log('harp'));
