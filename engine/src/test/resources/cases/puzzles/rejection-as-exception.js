process.on('uncaughtException', (error, origin) => console.log(origin, error.code, error.message));
Promise.reject(42);
Promise.reject({ a: 1 });
Promise.reject(new TypeError('real'));

// prints in node:
// > unhandledRejection ERR_UNHANDLED_REJECTION This error originated either by throwing inside of an async function without a catch block, or by rejecting a promise which was not handled with .catch(). The promise rejected with the reason "42".
// > unhandledRejection ERR_UNHANDLED_REJECTION This error originated either by throwing inside of an async function without a catch block, or by rejecting a promise which was not handled with .catch(). The promise rejected with the reason "#<Object>".
// > unhandledRejection undefined real
