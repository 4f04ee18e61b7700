// @rule await-yields
// @level 1
// @ask next
async function login() {
  const user = await 'guest';
  console.log(user);
}
setTimeout(() => console.log('banner'), 0);
login();
console.log('logo');
