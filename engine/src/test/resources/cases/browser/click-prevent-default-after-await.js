// @click #button
button.addEventListener('click', async (event) => {
  await null;
  event.preventDefault();
});
document.addEventListener('click', (event) => console.log(event.isTrusted, event.defaultPrevented));
button.click();

// prints in browser:
// > false false
// > true true
