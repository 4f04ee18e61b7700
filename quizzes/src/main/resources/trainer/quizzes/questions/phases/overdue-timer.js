// @rule phases
// @level 2
// @runtime node
const fs = require('node:fs');
async function build() {
  await fs.promises.readFile(__filename);
  setTimeout(() => console.log('watch'), 10);
  const end = Date.now() + 60;
  while (Date.now() < end) {}
  setImmediate(() => console.log('bundle'));
  console.log('minify');
}
build();
