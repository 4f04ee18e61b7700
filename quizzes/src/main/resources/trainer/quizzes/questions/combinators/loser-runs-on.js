// @rule combinators
// @level 1
const run = (word, ms) => new Promise((done) =>
  setTimeout(() => {
    console.log(word);
    done();
  }, ms));
Promise.race([
  run('swan', 80),
  run('heron', 30),
]).then(() => console.log('gull'));
