// @rule settles-once
// @level 3
const prize = new Promise((resolve, reject) => {
  setTimeout(() => {
    resolve('cove');
    console.log('cliff');
  }, 0);
  queueMicrotask(() => resolve('bay'));
  Promise.resolve('delta').then(reject);
});
prize.then(
  (word) => console.log(word),
  (word) => console.log(word + '!'),
);
queueMicrotask(() => console.log('moor'));
