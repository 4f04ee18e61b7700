// @rule run-to-completion
// @level 1
console.log('wren');
setTimeout(() => console.log('crow'), 0);
console.log('finch');
console.log('gull');
