process.on('uncaughtException', (error) => console.log('caught', error.message));
process.nextTick(() => {
  throw new Error('tick');
});
process.nextTick(() => console.log('second tick'));
Promise.resolve().then(() => console.log('promise'));
setImmediate(() => console.log('immediate'));

// prints in node:
// > caught tick
// > second tick
// > promise
// > immediate
