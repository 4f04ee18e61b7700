const { Worker, isMainThread } = require('node:worker_threads');
if (isMainThread) {
  const { once } = require('node:events');
  const [a, b] = [new Worker(__filename), new Worker(__filename)];
  (async () => {
    await once(a, 'exit');
    console.log('a');
    await once(b, 'exit');
    console.log('b');
  })();
} else {
  // It ends at once.
}

// prints in node:
// > a
// > b
// prints in node:
// > a
