const EventEmitter = require('events').EventEmitter;
function Clock() {
  EventEmitter.call(this);
  setImmediate(() => this.emit('tock', 1));
}
require('util').inherits(Clock, EventEmitter);
new Clock().on('tock', function (n) {
  console.log(n, this instanceof Clock);
});

// prints in node:
// > 1 true
