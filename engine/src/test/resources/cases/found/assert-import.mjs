import assert, { strictEqual } from 'node:assert';
strictEqual(await 1, 1);
assert(true);
console.log('ok');

// prints in node:
// > ok
