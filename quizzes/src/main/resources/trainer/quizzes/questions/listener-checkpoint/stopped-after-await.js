// @rule listener-checkpoint
// @level 3
// @runtime browser
// @click #button
const button = document.querySelector('button');
const outer = document.querySelector('#outer');
outer.addEventListener('click', () => {
  console.log('collapse');
});
button.addEventListener('click', async (e) => {
  console.log('edit');
  await null;
  e.stopPropagation();
  console.log('caret');
});
button.click();
