// @rule run-to-completion
// @level 2
setTimeout(() => {
  console.log('oboe');
  setTimeout(() => console.log('drum'), 0);
  console.log('banjo');
}, 0);
console.log('cello');
