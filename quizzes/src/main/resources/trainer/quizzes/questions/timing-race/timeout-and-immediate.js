// @rule timing-race
// @level 1
// @runtime node
// @ask count
console.log('listen');
setTimeout(() => console.log('sweep'), 0);
setImmediate(() => console.log('greet'));
