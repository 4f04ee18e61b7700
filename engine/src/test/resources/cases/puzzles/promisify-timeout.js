const util = require('util');
util.promisify(setTimeout)(80, 'value').then(console.log);
util
  .promisify(setImmediate)()
  .then(() => console.log('immediate'));
util
  .promisify(process.nextTick)()
  .then(() => console.log('tick'));
util.callbackify(async () => 5)((error, value) => console.log(error, value));

// prints in node:
// > tick
// > null 5
// > immediate
// > value
