const E = require('events');
const e = new E();
process.on('warning', (w) => console.log(w.count));
const f = () => {};
for (let i = 0; i < 11; i++) e.on('a', f);
e.off('a', f);
e.on('a', f);

// prints in node:
// > 11
