// @rule one-task-per-turn
// @level 2
function toll() {
  Promise.resolve()
    .then(() => console.log('mist'));
  console.log('hail');
}
setTimeout(toll, 0);
setTimeout(toll, 0);
console.log('rain');
