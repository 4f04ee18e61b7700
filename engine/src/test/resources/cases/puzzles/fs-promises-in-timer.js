const fs = require('fs/promises');
setTimeout(async () => {
  setImmediate(() => console.log('immediate'));
  await fs.readFile(__filename);
  console.log('read');
  setTimeout(() => console.log('timeout'));
  setImmediate(() => console.log('immediate 2'));
});

// prints in node:
// > immediate
// > read
// > immediate 2
// > timeout
