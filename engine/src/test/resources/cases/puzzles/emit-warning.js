process.on('warning', (warning) => console.log(warning.name, warning.message, warning.code));
process.emitWarning('careful', { code: 'W1' });
process.nextTick(() => console.log('tick'));
console.log('sync');

// prints in node:
// > sync
// > Warning careful W1
// > tick
