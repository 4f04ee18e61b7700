// @rule drain-extends
// @level 1
setTimeout(() => console.log('heron'), 0);
queueMicrotask(() => {
  queueMicrotask(() => console.log('lark'));
  console.log('swan');
});
