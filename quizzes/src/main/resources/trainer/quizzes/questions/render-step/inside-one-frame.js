// @rule render-step
// @level 3
// @runtime browser
function animate() {
  requestAnimationFrame(() => {
    console.log('sky');
    queueMicrotask(() => console.log('stars'));
  });
  setTimeout(() => console.log('sound'), 0);
  requestAnimationFrame(() => {
    console.log('hero');
  });
}
requestAnimationFrame(animate);
console.log('level');
