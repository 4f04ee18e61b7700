const { setTimeout } = require('timers/promises');
setTimeout(() => console.log('never'), 10).catch((error) => console.log(error.message));

// prints in node:
// > The "delay" argument must be of type number. Received function 
