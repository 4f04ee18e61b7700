// @rule one-task-per-turn
// @level 3
Promise.resolve().then(() => {
  console.log('neon');
  setTimeout(() => {
    queueMicrotask(() => console.log('steel'));
    console.log('onyx');
  }, 0);
});
setTimeout(() => {
  Promise.resolve()
    .then(() => console.log('flint'));
  console.log('opal');
}, 0);
