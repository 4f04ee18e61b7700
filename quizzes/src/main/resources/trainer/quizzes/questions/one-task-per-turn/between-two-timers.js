// @rule one-task-per-turn
// @level 1
setTimeout(() => {
  queueMicrotask(() => console.log('cumin'));
  console.log('dill');
}, 0);
setTimeout(() => console.log('mace'), 0);
