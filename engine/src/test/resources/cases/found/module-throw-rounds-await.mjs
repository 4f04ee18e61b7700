process.on('unhandledRejection', () => console.log('no'));
await 0;
let p = Promise.resolve();
for (let i = 1; i < 10; i++) p = p.then(() => console.log(i));
throw new Error('x');

// prints in node (exit 1):
// > 1
// > 2
// > 3
// > 4
// > 5
