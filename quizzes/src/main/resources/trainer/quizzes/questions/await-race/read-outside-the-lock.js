// @rule await-race
// @level 3
// @runtime browser
// @ask results
// @offer seats 4
// @offer seats 7
let seats = 9;
let lock = Promise.resolve();
function book(count) {
  const free = seats;
  lock = lock.then(async () => {
    await fetch('/api/pay');
    seats = free - count;
  });
  return lock;
}
Promise.all([book(2), book(3)])
  .then(() => console.log('seats', seats));
