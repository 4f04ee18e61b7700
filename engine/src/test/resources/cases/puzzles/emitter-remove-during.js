const emitter = new (require('events'))();
const b = () => console.log('b');
emitter.on('x', () => {
  console.log('a');
  emitter.off('x', b);
  emitter.on('x', () => console.log('c'));
});
emitter.on('x', b);
emitter.emit('x');
emitter.emit('x');

// prints in node:
// > a
// > b
// > a
// > c
