// @rule await-race
// @level 3
// @runtime browser
// @ask results
// @offer stock 6
// @offer stock 7
// @offer stock 10
let stock = 10;
let lock = Promise.resolve();
function sell(count) {
  lock = lock.then(async () => {
    const before = stock;
    await fetch('/api/reserve');
    stock = before - count;
  });
  return lock;
}
Promise.all([sell(4), sell(3)])
  .then(() => console.log('stock', stock));
