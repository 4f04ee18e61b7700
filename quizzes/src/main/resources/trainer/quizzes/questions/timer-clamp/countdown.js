// @rule timer-clamp
// @level 1
// @runtime browser
function step(left) {
  if (left === 0) console.log('liftoff');
  else setTimeout(() => step(left - 1), 0);
}
step(30);
setTimeout(() => console.log('camera'), 30);
console.log('pad');
