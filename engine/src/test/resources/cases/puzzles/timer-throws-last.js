process.on('uncaughtException', () => console.log('caught'));
setTimeout(() => {
  process.nextTick(() => console.log('tick'));
  setImmediate(() => console.log('immediate'));
  throw new Error('x');
});

// prints in node:
// > caught
// > tick
// > immediate
