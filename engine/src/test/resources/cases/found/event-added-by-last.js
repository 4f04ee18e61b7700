const t = new EventTarget();
t.addEventListener('a', () => {
  console.log(1);
  t.addEventListener('a', () => console.log('late'));
});
t.dispatchEvent(new Event('a'));

// prints in node:
// > 1
