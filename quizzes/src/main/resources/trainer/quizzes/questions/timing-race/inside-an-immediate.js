// @rule timing-race
// @level 3
// @runtime node
// @ask count
const fs = require('node:fs');
function respond() {
  console.log('status');
  setTimeout(() => console.log('idle'), 0);
  setImmediate(() => console.log('body'));
}
fs.stat(__filename, () => {
  setImmediate(respond);
});
