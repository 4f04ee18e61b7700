let p = Promise.resolve();
for (let i = 1; i < 10; i++) p = p.then(() => console.log(i));
process.nextTick(() => console.log('tick'));
throw new Error('x');

// prints in node (exit 1):
// > 1
// > 2
// > 3
// > 4
