// @rule timing-race
// @level 1
// @runtime node
// @ask count
setTimeout(() => console.log('sweep'), 0);
setImmediate(() => console.log('greet'));
console.log('listen');
