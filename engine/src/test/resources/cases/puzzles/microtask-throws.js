process.on('uncaughtException', (error) => console.log('caught', error.message));
queueMicrotask(() => {
  throw new Error('micro');
});
queueMicrotask(() => console.log('next'));
setImmediate(() => console.log('immediate'));

// prints in node:
// > caught micro
// > next
// > immediate
