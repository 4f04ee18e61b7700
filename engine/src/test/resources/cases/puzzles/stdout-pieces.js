process.stdout.write('a');
process.nextTick(() => process.stdout.write('c'));
setImmediate(() => console.log('d'));
process.stdout.write('b', () => process.stdout.write('!'));

// prints in node:
// > abc!d
