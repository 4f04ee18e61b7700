// @rule delay-is-minimum
// @level 2
// @runtime browser
// @click #button at 50
const button = document.querySelector('button');
button.addEventListener('click', () => {
  console.log('menu');
});
console.log('table');
const end = Date.now() + 200;
while (Date.now() < end) {}
queueMicrotask(() => console.log('totals'));
console.log('rows');
