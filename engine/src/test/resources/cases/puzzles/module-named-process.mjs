import { nextTick, stdout } from 'node:process';
import process from 'node:process';
nextTick(() => stdout.write('tick\n'));
queueMicrotask(() => console.log('micro', process === globalThis.process));

// prints in node:
// > micro true
// > tick
