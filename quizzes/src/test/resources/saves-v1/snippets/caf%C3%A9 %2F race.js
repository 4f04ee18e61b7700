setTimeout(() => console.log('kiln'), 0);
setImmediate(() => console.log('wren'));
console.log('fig');
