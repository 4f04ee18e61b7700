// After any uncaught error that it survives, Node queues an empty immediate, which turns the loop once more.
process.on('uncaughtException', () => console.log('heard'));
setImmediate(() => console.log('not referenced')).unref();
Promise.reject(new Error());

// prints in node:
// > heard
// > not referenced
