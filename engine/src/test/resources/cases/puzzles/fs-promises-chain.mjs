import { writeFile, readFile, unlink, stat } from 'node:fs/promises';
await writeFile('w2.txt', 'héllo');
console.log((await stat('w2.txt')).size, await readFile('w2.txt'));
await unlink('w2.txt');
await readFile('w2.txt').catch((error) => console.log(error.code, error.message));

// prints in node:
// > 6 <Buffer 68 c3 a9 6c 6c 6f>
// > ENOENT ENOENT: no such file or directory, open 'w2.txt'
