// @rule listener-checkpoint
// @level 1
// @runtime browser
// @click #button
const button = document.querySelector('button');
button.addEventListener('click', () => {
  queueMicrotask(() => console.log('badge'));
  console.log('cart');
});
button.addEventListener('click', () => {
  console.log('sound');
});
