// @rule await-yields
// @level 3
async function charge() {
  console.log('card');
  throw new Error('declined');
}
async function checkout() {
  try {
    await charge();
    console.log('receipt');
  } catch (error) {
    console.log(error.message);
  } finally {
    console.log('basket');
  }
}
checkout().then(() => console.log('home'));
queueMicrotask(() => console.log('advert'));
console.log('overlay');
