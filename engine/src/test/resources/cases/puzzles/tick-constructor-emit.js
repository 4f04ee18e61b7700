const EventEmitter = require('events');
class Feed extends EventEmitter {
  constructor() {
    super();
    this.emit('ready', 'too early');
    process.nextTick(() => this.emit('ready', 'in time'));
  }
}
new Feed().on('ready', (when) => console.log(when));
console.log('built');

// prints in node:
// > built
// > in time
