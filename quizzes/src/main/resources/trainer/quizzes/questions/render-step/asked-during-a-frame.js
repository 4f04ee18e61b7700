// @rule render-step
// @level 2
// @runtime browser
requestAnimationFrame(() => {
  requestAnimationFrame(() => {
    console.log('fade');
  });
  setTimeout(() => console.log('beacon'), 0);
  console.log('slide');
});
console.log('dialog');
