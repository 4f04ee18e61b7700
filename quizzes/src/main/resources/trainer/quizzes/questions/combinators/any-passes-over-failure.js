// @rule combinators
// @level 2
const run = (word, ms) => new Promise((done) =>
  setTimeout(() => {
    done(word);
    console.log(word);
  }, ms));
Promise.any([
  Promise.reject('amber'),
  run('ruby', 90),
  run('jade', 40),
]).then((word) => console.log(word + '!'));
