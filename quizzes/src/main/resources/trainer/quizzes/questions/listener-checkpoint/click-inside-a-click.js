// @rule listener-checkpoint
// @level 3
// @runtime browser
// @click #outer
const button = document.querySelector('button');
const outer = document.querySelector('#outer');
button.addEventListener('click', (event) => {
  event.stopPropagation();
  queueMicrotask(() => console.log('files'));
  console.log('picker');
});
outer.addEventListener('click', () => {
  button.click();
  console.log('dropzone');
});
outer.addEventListener('click', () => {
  console.log('glow');
});
