// @rule combinators
// @level 1
const run = (word, ms) => new Promise((done) =>
  setTimeout(() => {
    console.log(word);
    done();
  }, ms));
Promise.race([run('heron', 80), run('wren', 30)])
  .then(() => console.log('finch'));
