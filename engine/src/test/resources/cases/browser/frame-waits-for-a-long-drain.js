requestAnimationFrame(() => console.log('frame sees', count));
let count = 0;
(async () => {
  const end = performance.now() + 60;
  while (performance.now() < end) await null;
  count = 'all';
})();

// prints in browser:
// > frame sees all
