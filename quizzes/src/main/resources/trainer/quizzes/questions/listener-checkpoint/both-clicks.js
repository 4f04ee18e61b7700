// @rule listener-checkpoint
// @level 2
// @runtime browser
// @click #button
const button = document.querySelector('button');
button.addEventListener('click', async () => {
  console.log('like');
  await null;
  console.log('count');
});
button.addEventListener('click', () => {
  console.log('heart');
});
button.click();
