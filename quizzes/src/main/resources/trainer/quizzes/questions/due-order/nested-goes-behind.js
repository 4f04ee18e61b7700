// @rule due-order
// @level 2
setTimeout(() => console.log('wok'), 60);
setTimeout(() => {
  setTimeout(() => console.log('bowl'), 0);
  console.log('mug');
}, 0);
setTimeout(() => console.log('pan'), 0);
