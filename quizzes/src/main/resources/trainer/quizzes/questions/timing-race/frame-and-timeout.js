// @rule timing-race
// @level 2
// @runtime browser
// @ask count
requestAnimationFrame(() => {
  console.log('slide');
});
setTimeout(() => console.log('focus'), 0);
queueMicrotask(() => console.log('state'));
