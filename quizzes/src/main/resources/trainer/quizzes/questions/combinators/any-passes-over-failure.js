// @rule combinators
// @level 2
const run = (word, ms) => new Promise((done) =>
  setTimeout(() => {
    done(word);
    console.log(word);
  }, ms));
Promise.any([
  Promise.reject('rust'),
  run('amber', 90),
  run('coral', 40),
]).then((word) => console.log(word + '!'));
