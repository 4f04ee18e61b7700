// @rule next-tick-first
// @level 2
// @runtime node
queueMicrotask(() => console.log('pool'));
process.nextTick(() => {
  process.nextTick(() => console.log('drain'));
  console.log('write');
});
process.nextTick(() => console.log('flush'));
console.log('stream');
