// @rule next-tick-waits
// @level 1
// @runtime node
queueMicrotask(() => {
  process.nextTick(() => console.log('reply'));
  queueMicrotask(() => console.log('cache'));
  console.log('query');
});
