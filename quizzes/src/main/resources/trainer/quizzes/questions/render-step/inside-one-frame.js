// @rule render-step
// @level 3
// @runtime browser
requestAnimationFrame(() => {
  setTimeout(() => console.log('sound'), 0);
  queueMicrotask(() => console.log('stars'));
  const end = Date.now() + 30;
  while (Date.now() < end) {}
  console.log('sky');
});
requestAnimationFrame(() => {
  console.log('hero');
});
queueMicrotask(() => console.log('score'));
console.log('level');
