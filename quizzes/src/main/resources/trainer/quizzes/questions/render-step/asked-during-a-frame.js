// @rule render-step
// @level 2
// @runtime browser
requestAnimationFrame(() => {
  requestAnimationFrame(() => {
    console.log('fade');
  });
  queueMicrotask(() => console.log('beacon'));
  console.log('slide');
});
requestAnimationFrame(() => {
  console.log('shadow');
});
console.log('dialog');
