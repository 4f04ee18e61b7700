// @rule listener-checkpoint
// @level 1
// @runtime browser
const button = document.querySelector('button');
button.addEventListener('click', () => {
  queueMicrotask(() => console.log('preview'));
  console.log('picker');
});
button.addEventListener('click', () => {
  console.log('ripple');
});
button.click();
console.log('form');
