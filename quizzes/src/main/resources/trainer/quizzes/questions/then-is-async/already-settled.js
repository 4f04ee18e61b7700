// @rule then-is-async
// @level 1
const ready = Promise.resolve('caper');
console.log('thyme');
ready.then((word) => console.log(word));
console.log('sage');
