// @rule due-order
// @level 1
setTimeout(() => console.log('eel'), 80);
const id = setTimeout(() => {
  console.log('squid');
}, 40);
setTimeout(() => console.log('ray'), 0);
clearTimeout(id);
console.log('pike');
