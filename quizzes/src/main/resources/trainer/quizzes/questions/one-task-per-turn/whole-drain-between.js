// @rule one-task-per-turn
// @level 3
setTimeout(() => {
  queueMicrotask(() => {
    queueMicrotask(() => console.log('sail'));
    console.log('helm');
  });
  Promise.resolve()
    .then(() => console.log('hull'));
}, 0);
setTimeout(() => console.log('rope'), 0);
queueMicrotask(() => console.log('keel'));
