const { EventEmitter, once } = require('events');
const emitter = new EventEmitter();
process.nextTick(() => {
  emitter.emit('a');
  emitter.emit('b');
});
(async () => {
  await once(emitter, 'a');
  console.log('a');
  await once(emitter, 'b');
  console.log('b');
})();

// prints in node:
// > a
