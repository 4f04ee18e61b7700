process.on('unhandledRejection', () => console.log('un'));
process.on('warning', (w) => console.log(w.name, w.message));
Promise.reject(0).catch(() => {});
const p = Promise.reject(1);
setTimeout(() => p.catch(() => console.log('c')), 5);

// prints in node:
// > un
// > c
// > PromiseRejectionHandledWarning Promise rejection was handled asynchronously (rejection id: 2)
