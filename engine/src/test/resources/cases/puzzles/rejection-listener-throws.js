process.on('unhandledRejection', (reason) => {
  throw reason;
});
process.on('uncaughtException', (error, origin) => console.log(origin, error.message));
Promise.reject(new Error('a'));
Promise.reject(new Error('b'));
setTimeout(() => console.log('timer'), 20);

// prints in node:
// > uncaughtException a
// > timer
