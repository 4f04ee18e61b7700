// @rule timing-race
// @level 3
// @runtime node
// @ask count
const fs = require('node:fs');
function respond() {
  setTimeout(() => console.log('idle'), 0);
  setImmediate(() => console.log('body'));
  console.log('status');
}
fs.stat(__filename, () => {
  setImmediate(respond);
});
