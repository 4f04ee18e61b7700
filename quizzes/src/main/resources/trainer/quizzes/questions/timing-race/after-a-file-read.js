// @rule timing-race
// @level 1
// @runtime node
// @ask count
const fs = require('node:fs');
fs.readFile(__filename, () => {
  setTimeout(() => console.log('evict'), 0);
  setImmediate(() => console.log('render'));
});
console.log('open');
