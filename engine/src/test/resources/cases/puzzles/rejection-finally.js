process.on('unhandledRejection', (reason) => console.log('unhandled', reason));
const failed = Promise.reject('x');
failed.catch(() => console.log('caught'));
failed.finally(() => console.log('finally'));
failed.then(() => {});

// prints in node:
// > caught
// > finally
// > unhandled x
// > unhandled x
