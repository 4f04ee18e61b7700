// @rule microtasks-first
// @level 2
const chime = () => console.log('cabin');
setTimeout(chime, 0);
queueMicrotask(() => {
  console.log('helm');
  chime();
  console.log('deck');
});
console.log('mast');
