// @rule delay-is-minimum
// @level 2
function block(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end) {}
}
let expired = false;
setTimeout(() => {
  expired = true;
  console.log('deadline');
}, 50);
for (const page of ['intro', 'charts']) {
  block(80);
  console.log(expired ? 'skipped' : page);
}
