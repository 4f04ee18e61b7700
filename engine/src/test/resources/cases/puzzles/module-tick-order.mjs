process.nextTick(() => console.log('tick 1'));
queueMicrotask(() => console.log('micro 1'));
await null;
console.log('resumed');
process.nextTick(() => console.log('tick 2'));
await new Promise((resolve) => process.nextTick(resolve));
console.log('after ticks');

// prints in node:
// > micro 1
// > resumed
// > tick 1
// > tick 2
// > after ticks
