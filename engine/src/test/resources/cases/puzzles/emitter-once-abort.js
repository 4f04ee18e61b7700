const { once, EventEmitter } = require('events');
const c = new AbortController();
once(new EventEmitter(), 'x', { signal: c.signal }).catch((e) => console.log(e.name));
c.abort();
Promise.resolve()
  .then(() => console.log(1))
  .then(() => console.log(2))
  .then(() => console.log(3))
  .then(() => console.log(4));

// prints in node:
// > 1
// > 2
// > AbortError
// > 3
// > 4
