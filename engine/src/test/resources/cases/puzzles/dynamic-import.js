import('node:path').then((path) => console.log('imported', typeof path.join, typeof path.default));
setImmediate(() => console.log('immediate'));
process.nextTick(() => console.log('tick'));
Promise.resolve().then(() => console.log('promise'));

// prints in node:
// > tick
// > promise
// > imported function object
// > immediate
