const { EventEmitter, on } = require('events');
const emitter = new EventEmitter();
(async () => {
  for await (const [n] of on(emitter, 'n')) {
    console.log(n);
    if (n === 2) break;
  }
  console.log('left', emitter.listenerCount('n'));
})();
process.nextTick(() => {
  for (const n of [1, 2, 3]) emitter.emit('n', n);
  console.log('emitted');
});

// prints in node:
// > emitted
// > 1
// > 2
// > left 0
