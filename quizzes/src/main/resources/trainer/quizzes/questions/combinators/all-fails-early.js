// @rule combinators
// @level 1
const slow = new Promise((resolve) => {
  setTimeout(resolve, 50);
}).then(() => console.log('elm'));
const broken = Promise.reject(new Error());
Promise.all([slow, broken]).then(
  () => console.log('oak'),
  () => console.log('pine'),
);
console.log('fir');
