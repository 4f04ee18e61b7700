// @rule executor-is-sync
// @level 3
const make = (word) => new Promise((done) => {
  done();
  console.log(word);
});
const jobs = [
  () => make('bison'),
  make('hare'),
  () => make('fox'),
];
queueMicrotask(jobs[0]);
console.log('seal');
make('yak');
