// @rule one-task-per-turn
// @level 2
for (const word of ['suede', 'denim', 'tweed']) {
  setTimeout(() => {
    queueMicrotask(() => console.log('linen'));
    console.log(word);
  }, 50);
}
