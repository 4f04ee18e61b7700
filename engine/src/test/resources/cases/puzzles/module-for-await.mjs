import { setInterval } from 'node:timers/promises';
let beats = 0;
for await (const word of setInterval(15, 'beat')) {
  console.log(word, ++beats);
  if (beats === 3) break;
}
console.log('done');

// prints in node:
// > beat 1
// > beat 2
// > beat 3
// > done
