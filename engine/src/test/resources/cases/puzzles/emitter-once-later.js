const { once, EventEmitter } = require('events');
const e = new EventEmitter();
once(e, 'x').then(() => console.log('once'));
setImmediate(() => {
  e.emit('x');
  Promise.resolve()
    .then(() => console.log(1))
    .then(() => console.log(2))
    .then(() => console.log(3));
});

// prints in node:
// > 1
// > once
// > 2
// > 3
