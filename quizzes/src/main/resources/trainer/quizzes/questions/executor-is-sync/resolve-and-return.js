// @rule executor-is-sync
// @level 3
function check(word, valid) {
  return new Promise((resolve) => {
    queueMicrotask(() => console.log(word));
    if (!valid) return resolve();
    resolve();
    console.log('delta');
  });
}
setTimeout(() => check('fjord', true), 0);
check('reef', false);
check('mesa', true);
console.log('glen');
