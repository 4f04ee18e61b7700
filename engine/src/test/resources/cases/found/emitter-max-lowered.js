const E = require('events');
const e = new E();
process.on('warning', (w) => console.log(w.count));
for (let i = 0; i < 5; i++) e.on('a', () => {});
e.setMaxListeners(2);
e.on('a', () => {});

// prints in node:
// > 6
