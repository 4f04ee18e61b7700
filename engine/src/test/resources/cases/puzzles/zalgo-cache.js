const fs = require('fs');
const cache = new Map();
function load(name, done) {
  if (cache.has(name)) return done('cached');
  fs.readFile(name, () => {
    cache.set(name, true);
    done('disk');
  });
}
load(__filename, (from) => {
  console.log('first', from);
  load(__filename, (again) => console.log('second', again));
  console.log('after second');
});
console.log('after first');

// prints in node:
// > after first
// > first disk
// > second cached
// > after second
