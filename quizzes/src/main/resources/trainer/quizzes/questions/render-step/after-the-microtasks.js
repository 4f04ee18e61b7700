// @rule render-step
// @level 1
// @runtime browser
const button = document.querySelector('button');
requestAnimationFrame(() => {
  console.log(button.textContent);
});
button.textContent = 'Saving';
queueMicrotask(() => {
  button.textContent = 'Saved';
  console.log('store');
});
console.log('form');
