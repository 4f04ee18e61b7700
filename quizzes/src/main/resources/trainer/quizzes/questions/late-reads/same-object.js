// @rule late-reads
// @level 3
async function send(order) {
  const { size } = order;
  await null;
  console.log(size, order.drink);
}
let order = { size: 'small', drink: 'tea' };
send(order);
order.size = 'large';
order.drink = 'mocha';
send(order);
order = { size: 'tall', drink: 'juice' };
console.log(order.size, order.drink);
