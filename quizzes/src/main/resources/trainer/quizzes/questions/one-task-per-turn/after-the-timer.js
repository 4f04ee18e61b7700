// @rule one-task-per-turn
// @level 1
// @ask next
function sweep() {
  console.log('Bern');
  Promise.resolve()
    .then(() => console.log('Cairo'));
}
setTimeout(sweep, 0);
setTimeout(() => console.log('Perth'), 0);
console.log('Oslo');
