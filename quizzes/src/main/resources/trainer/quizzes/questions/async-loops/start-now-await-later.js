// @rule async-loops
// @level 2
const wait = (ms) =>
  new Promise((done) => setTimeout(done, ms));
async function load(name, ms) {
  await wait(ms);
  console.log(name);
}
async function main() {
  const posts = load('posts', 80);
  const user = load('user', 30);
  await posts;
  console.log('feed');
  await user;
  console.log('header');
}
main();
