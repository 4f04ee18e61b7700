const emitter = new (require('events'))();
process.on('warning', (warning) => console.log(warning.name, warning.count, warning.type));
for (let i = 0; i < 12; i++) emitter.on('x', () => {});
console.log('added');

// prints in node:
// > added
// > MaxListenersExceededWarning 11 x
