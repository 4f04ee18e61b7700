// @rule await-race
// @level 1
// @runtime browser
// @ask results
// @offer balance 100
// @offer balance 170
let balance = 100;
async function deposit(amount) {
  const before = balance;
  await fetch('/api/approve');
  balance = before + amount;
}
Promise.all([deposit(20), deposit(50)])
  .then(() => console.log('balance', balance));
