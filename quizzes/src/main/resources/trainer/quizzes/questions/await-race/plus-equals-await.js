// @rule await-race
// @level 3
// @runtime browser
// @ask results
// @offer total 0
// @offer total 12
let total = 0;
async function price(cents) {
  await fetch('/api/price');
  return cents;
}
async function add(cents) {
  total += await price(cents);
}
Promise.all([add(5), add(7)])
  .then(() => console.log('total', total));
