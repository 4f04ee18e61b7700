import EventEmitter, { once } from 'events';
const emitter = new EventEmitter();
setImmediate(() => emitter.emit('go', 1, 2));
console.log(await once(emitter, 'go'));

// prints in node:
// > [ 1, 2 ]
