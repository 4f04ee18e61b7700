// @rule await-yields
// @level 1
async function login() {
  const user = await 'guest';
  console.log(user);
}
setTimeout(() => console.log('banner'), 0);
login();
console.log('logo');
