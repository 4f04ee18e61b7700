// @rule microtasks-first
// @level 2
// @ask next
setTimeout(() => {
  setTimeout(() => console.log('wool'), 0);
  Promise.resolve()
    .then(() => console.log('tweed'));
  console.log('denim');
}, 0);
console.log('hemp');
