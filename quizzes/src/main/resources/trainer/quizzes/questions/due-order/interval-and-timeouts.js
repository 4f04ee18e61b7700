// @rule due-order
// @level 3
setTimeout(() => {
  clearInterval(id);
  console.log('gnat');
}, 200);
setTimeout(() => console.log('flea'), 120);
const id = setInterval(() => {
  console.log('bee');
}, 80);
setTimeout(() => console.log('worm'), 30);
