// @rule delay-is-minimum
// @level 1
function block(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end) {}
}
setTimeout(() => console.log('clock'), 50);
setTimeout(() => {
  console.log('zip');
  block(120);
  console.log('archive');
}, 0);
