let waiting;
button.addEventListener('click', () => {
  clearTimeout(waiting);
  waiting = setTimeout(() => console.log('search'), 150);
  console.log('typed');
});
button.click();
setTimeout(() => button.click(), 30);
setTimeout(() => button.click(), 400);

// prints in browser:
// > typed
// > typed
// > search
// > typed
// > search
