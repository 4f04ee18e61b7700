const t = new EventTarget();
t.addEventListener('a', () => {
  console.log(1);
  t.addEventListener('a', () => console.log('late'));
});
t.addEventListener('a', () => console.log(2));
t.dispatchEvent(new Event('a'));

// prints in node:
// > 1
// > 2
// > late
