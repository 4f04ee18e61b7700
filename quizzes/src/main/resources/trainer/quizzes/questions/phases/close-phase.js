// @rule phases
// @level 3
// @runtime node
const fs = require('node:fs');
fs.readFile(__filename, () => {
  const { port1 } = new MessageChannel();
  setTimeout(() => console.log('redial'), 0);
  port1.on('close', () => console.log('bye'));
  port1.close();
  setImmediate(() => console.log('stats'));
  console.log('hang up');
});
