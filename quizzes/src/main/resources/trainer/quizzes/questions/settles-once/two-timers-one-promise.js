// @rule settles-once
// @level 2
new Promise((resolve, reject) => {
  setTimeout(() => {
    resolve('teal');
    console.log('coral');
  }, 60);
  setTimeout(() => reject('amber'), 20);
}).then(
  (word) => console.log(word),
  (word) => console.log(word + '!'),
);
console.log('jade');
