const failed = Promise.reject(new Error('oops'));
process.nextTick(() => failed.catch(() => console.log('caught in time')));
setImmediate(() => console.log('alive'));

// prints in node:
// > caught in time
// > alive
