const E = require('events');
const e = new E({ captureRejections: true });
e.on('x', async () => {
  throw new Error('k');
});
e.on('error', (x) => console.log(x.message));
e.emit('x');

// prints in node:
// > k
