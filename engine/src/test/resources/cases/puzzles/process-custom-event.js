process.on('hello', (who) => console.log('hello', who));
console.log(process.emit('hello', 'you'), process.emit('other'));
console.log(process instanceof require('events'), String(process), typeof process.send, process.browser);

// prints in node:
// > hello you
// > true false
// > true [object process] undefined undefined
