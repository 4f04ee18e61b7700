import fs from 'fs';
import { fileURLToPath } from 'url';
fs.readFile(fileURLToPath(import.meta.url), () => {
  console.log('read');
  fs.readFile(new URL(import.meta.url), () => console.log('again'));
  setImmediate(() => console.log('immediate'));
});

// prints in node:
// > read
// > immediate
// > again
