const fs = require('fs');
const began = Date.now();
setTimeout(() => console.log('late:', Date.now() - began >= 150), 100);
fs.readFile(__filename, () => {
  while (Date.now() - began < 150) {}
  console.log('read');
});

// prints in node:
// > read
// > late: true
