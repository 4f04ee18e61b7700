const save = document.getElementById('button');
save.addEventListener('click', async () => {
  save.disabled = true;
  console.log('saving');
  await new Promise((resolve) => setTimeout(resolve, 20));
  save.disabled = false;
  console.log('saved');
});
save.click();
save.click();
setTimeout(() => save.click(), 80);

// prints in browser:
// > saving
// > saved
// > saving
// > saved
