// @rule one-task-per-turn
// @level 2
const words = ['wool', 'cord', 'satin'];
for (const word of words) {
  setTimeout(() => {
    queueMicrotask(() => console.log('denim'));
    console.log(word);
  }, 50);
}
