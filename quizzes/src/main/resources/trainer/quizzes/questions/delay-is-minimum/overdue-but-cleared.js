// @rule delay-is-minimum
// @level 3
function block(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end) {}
}
async function hash() {
  await null;
  block(150);
  console.log('digest');
}
const guard = setTimeout(() => {
  console.log('too slow');
}, 40);
setTimeout(() => console.log('ping'), 80);
hash().then(() => {
  clearTimeout(guard);
  console.log('upload');
});
