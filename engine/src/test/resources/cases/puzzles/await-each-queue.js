(async () => {
  for (let i = 0; i < 3; i++) {
    await new Promise(setImmediate);
    console.log('a', i);
  }
})();
(async () => {
  for (let i = 0; i < 3; i++) {
    await new Promise(process.nextTick);
    console.log('t', i);
  }
})();
(async () => {
  for (let i = 0; i < 3; i++) {
    await new Promise(queueMicrotask);
    console.log('m', i);
  }
})();

// prints in node:
// > t 0
// > m 0
// > m 1
// > m 2
// > t 1
// > t 2
// > a 0
// > a 1
// > a 2
