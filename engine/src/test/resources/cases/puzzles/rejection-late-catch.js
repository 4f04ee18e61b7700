process.on('unhandledRejection', (reason, promise) => console.log('unhandled', reason, promise));
process.on('rejectionHandled', () => console.log('handled'));
const failed = Promise.reject('oops');
setTimeout(() => failed.catch(() => console.log('caught')), 5);

// prints in node:
// > unhandled oops Promise { <rejected> 'oops' }
// > caught
// > handled
