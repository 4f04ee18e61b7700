const emitter = new (require('events'))();
process.on('unhandledRejection', (error) => console.log('unhandled', error.message));
emitter.on('error', () => console.log('error event'));
emitter.on('job', async () => {
  throw new Error('inside');
});
console.log(emitter.emit('job'));

// prints in node:
// > true
// > unhandled inside
