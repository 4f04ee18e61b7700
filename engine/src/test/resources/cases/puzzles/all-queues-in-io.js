const fs = require('fs');
fs.readFile(__filename, () => {
  setTimeout(() => console.log('timeout'));
  setImmediate(() => {
    console.log('immediate');
    process.nextTick(() => console.log('inner tick'));
  });
  Promise.resolve().then(() => console.log('promise'));
  process.nextTick(() => console.log('tick'));
  console.log('read');
});

// prints in node:
// > read
// > tick
// > promise
// > immediate
// > inner tick
// > timeout
