process.on('uncaughtException', (e, o) => console.log(o, e.message));
process.on('unhandledRejection', () => console.log('ur'));
setTimeout(() => console.log('timer'), 30);
await null;
throw new Error('x');

// prints in node:
// > unhandledRejection x
// > timer
