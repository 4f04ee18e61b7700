process.on('uncaughtException', (error, origin) => console.log(origin, error.message));
setTimeout(() => console.log('still running'), 20);
undefinedFunction();
console.log('never');

// prints in node:
// > uncaughtException undefinedFunction is not defined
// > still running
