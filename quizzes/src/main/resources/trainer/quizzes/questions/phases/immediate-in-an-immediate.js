// @rule phases
// @level 3
// @runtime node
setTimeout(() => {
  setTimeout(() => console.log('health'), 0);
  setImmediate(() => {
    setImmediate(() => console.log('commit'));
    const end = Date.now() + 30;
    while (Date.now() < end) {}
    console.log('rows');
  });
  setImmediate(() => console.log('index'));
}, 0);
