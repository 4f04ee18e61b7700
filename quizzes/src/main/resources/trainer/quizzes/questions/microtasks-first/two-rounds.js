// @rule microtasks-first
// @level 3
function round(left, right, more) {
  setTimeout(() => {
    console.log(left);
    if (more) round('iron', 'brass', false);
    console.log('onyx');
  }, 0);
  queueMicrotask(() => console.log(right));
}
round('lead', 'steel', true);
console.log('opal');
