process.on('uncaughtException', (error) => console.log('caught', error.message));
require('fs').readFile(__filename, () => {
  process.nextTick(() => console.log('tick'));
  Promise.resolve().then(() => console.log('promise'));
  setImmediate(() => console.log('immediate'));
  setTimeout(() => console.log('timeout'));
  throw new Error('io');
});

// prints in node:
// > caught io
// > tick
// > promise
// > immediate
// > timeout
