// @rule drain-extends
// @level 3
queueMicrotask(() => {
  setTimeout(() => console.log('wolf'), 0);
  queueMicrotask(() => {
    console.log('bison');
    queueMicrotask(() => console.log('otter'));
  });
});
setTimeout(() => console.log('seal'), 0);
Promise.resolve()
  .then(() => console.log('yak'));
