// @rule render-step
// @level 1
// @runtime browser
const button = document.querySelector('button');
button.textContent = 'Busy';
requestAnimationFrame(() => {
  console.log(button.textContent);
});
console.log('crunch');
const end = Date.now() + 100;
while (Date.now() < end) {}
button.textContent = 'Idle';
console.log('answer');
