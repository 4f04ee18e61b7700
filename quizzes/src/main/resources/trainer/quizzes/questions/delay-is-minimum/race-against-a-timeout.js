// @rule delay-is-minimum
// @level 3
const limit = new Promise((resolve) => {
  setTimeout(() => {
    resolve('gave up');
    console.log('alarm');
  }, 30);
});
async function solve() {
  const end = Date.now() + 120;
  while (Date.now() < end) {}
  return 'route';
}
Promise.race([limit, solve()])
  .then((result) => console.log(result));
console.log('map');
