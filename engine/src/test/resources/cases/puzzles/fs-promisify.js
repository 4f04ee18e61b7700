const { promisify } = require('util');
const read = promisify(require('fs').readFile);
read(__filename, 'utf8').then((text) => {
  console.log(typeof text);
  process.nextTick(() => console.log('tick'));
  Promise.resolve().then(() => console.log('promise'));
});
console.log(read.name);

// prints in node:
// > readFile
// > string
// > promise
// > tick
