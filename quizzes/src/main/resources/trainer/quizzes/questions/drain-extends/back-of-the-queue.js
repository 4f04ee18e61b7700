// @rule drain-extends
// @level 2
setTimeout(() => console.log('slate'), 0);
queueMicrotask(() => {
  console.log('jade');
  queueMicrotask(() => console.log('plum'));
});
queueMicrotask(() => console.log('rust'));
console.log('ruby');
