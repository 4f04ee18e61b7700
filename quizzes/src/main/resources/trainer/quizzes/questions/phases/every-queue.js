// @rule phases
// @level 2
// @runtime node
const fs = require('node:fs');
fs.stat(__filename, () => {
  setTimeout(() => console.log('retry'), 0);
  setImmediate(() => {
    queueMicrotask(() => console.log('etag'));
    console.log('send');
  });
  setImmediate(() => console.log('log'));
  process.nextTick(() => console.log('size'));
});
console.log('route');
