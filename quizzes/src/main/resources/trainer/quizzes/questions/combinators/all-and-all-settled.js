// @rule combinators
// @level 3
const wait = (ms) =>
  new Promise((done) => setTimeout(done, ms));
const jobs = [
  wait(90).then(() => console.log('yak')),
  wait(50).then(() => { throw new Error(); }),
  wait(10).then(() => console.log('bison')),
];
Promise.allSettled(jobs)
  .then(() => console.log('moose'));
Promise.all(jobs).then(
  () => console.log('seal'),
  () => console.log('wolf'),
);
