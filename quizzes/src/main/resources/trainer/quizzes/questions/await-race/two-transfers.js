// @rule await-race
// @level 1
let balance = 100;
const approve = async () => {};
async function transfer(payee, amount) {
  if (balance < amount) {
    return console.log('declined');
  }
  await approve();
  balance -= amount;
  console.log(payee);
}
Promise.all([
  transfer('rent', 80),
  transfer('gym', 50),
]).then(() => console.log('left', balance));
