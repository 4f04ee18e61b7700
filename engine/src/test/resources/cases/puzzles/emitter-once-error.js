const { EventEmitter, once } = require('events');
const emitter = new EventEmitter();
once(emitter, 'done').catch((error) => console.log('rejected', error.message));
emitter.emit('error', new Error('bad'));
Promise.resolve()
  .then(() => console.log(1))
  .then(() => console.log(2))
  .then(() => console.log(3))
  .then(() => console.log(4));

// prints in node:
// > 1
// > 2
// > rejected bad
// > 3
// > 4
