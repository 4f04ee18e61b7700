process.on('uncaughtException', () => console.log('caught'));
setImmediate(() => console.log('unrefd')).unref();
throw new Error('x');

// prints in node:
// > caught
// > unrefd
