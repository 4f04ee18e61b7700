Array.fromAsync([Promise.resolve(1), 2]).then(console.log);
Promise.try(() => 3).then(console.log);
const { promise, resolve } = Promise.withResolvers();
promise.then(console.log);
process.nextTick(resolve, 4);

// prints in node:
// > 3
// > 4
// > [ 1, 2 ]
