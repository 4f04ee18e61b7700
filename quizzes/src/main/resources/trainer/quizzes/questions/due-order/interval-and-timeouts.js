// @rule due-order
// @level 3
setTimeout(() => {
  clearInterval(id);
  console.log('gnat');
}, 500);
setTimeout(() => console.log('flea'), 300);
const id = setInterval(() => {
  console.log('bee');
}, 200);
setTimeout(() => console.log('worm'), 100);
