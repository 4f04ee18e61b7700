// @rule timing-race
// @level 3
// @runtime node
// @ask count
setTimeout(() => {
  setImmediate(() => console.log('compact'));
  console.log('rotate');
}, 0);
setTimeout(() => console.log('flush'), 0);
