// @rule async-loops
// @level 3
const priceOf = async (item) => item.length;
async function bill(items) {
  let total = 0;
  await items.forEach(async (item) => {
    const price = await priceOf(item);
    const tax = await 1;
    total += price + tax;
    console.log(item);
  });
  console.log(total ? 'invoice' : 'free');
}
bill(['tea', 'cake']);
console.log('till');
