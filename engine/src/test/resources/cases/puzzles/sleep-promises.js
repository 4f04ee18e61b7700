const { setTimeout: sleep, setImmediate: turn } = require('timers/promises');
sleep(30, 'slow').then(console.log);
turn('turn').then(console.log);
Promise.race([sleep(60, 'work'), sleep(15).then(() => 'timeout')]).then(console.log);

// prints in node:
// > turn
// > timeout
// > slow
