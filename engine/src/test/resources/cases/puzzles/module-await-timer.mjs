setTimeout(() => console.log('timer 1'), 10);
await new Promise((resolve) => setTimeout(resolve, 10));
process.nextTick(() => console.log('tick'));
Promise.resolve().then(() => console.log('promise'));
console.log('resumed');

// prints in node:
// > timer 1
// > resumed
// > promise
// > tick
