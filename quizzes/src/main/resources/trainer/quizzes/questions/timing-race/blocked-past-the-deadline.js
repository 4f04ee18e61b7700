// @rule timing-race
// @level 3
// @runtime node
// @ask count
setImmediate(() => console.log('warm up'));
setTimeout(() => console.log('probe'), 0);
const end = Date.now() + 30;
while (Date.now() < end) {}
console.log('config');
