process.on('uncaughtException', (e, o) => console.log(e.code, e.stack === 's', o));
Promise.reject({ stack: 's' });
setTimeout(() => Promise.reject(Object.create(new Error('x'))), 20);

// prints in node:
// > undefined true unhandledRejection
// > ERR_UNHANDLED_REJECTION false unhandledRejection
