// @rule await-yields
// @level 2
async function token() {
  console.log('keychain');
}
async function request() {
  console.log('headers');
  await token();
  console.log('body');
}
setTimeout(() => console.log('poll'), 0);
request();
Promise.resolve()
  .then(() => console.log('badge'));
console.log('title');
