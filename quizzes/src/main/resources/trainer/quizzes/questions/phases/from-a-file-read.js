// @rule phases
// @level 1
// @runtime node
// @ask next
const fs = require('node:fs');
fs.readFile(__filename, () => {
  setTimeout(() => console.log('expire'), 0);
  setImmediate(() => console.log('parse'));
  console.log('buffer');
});
