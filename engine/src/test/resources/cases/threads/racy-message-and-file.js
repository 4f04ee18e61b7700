const { Worker, isMainThread, parentPort } = require('node:worker_threads');
if (isMainThread) {
  const worker = new Worker(__filename);
  worker.on('message', (n) => {
    console.log(n);
    if (n === 1) require('fs').stat(__filename, () => console.log('stat'));
  });
} else {
  parentPort.postMessage(1);
  setImmediate(() => parentPort.postMessage(2));
}

// prints in node:
// > 1
// > 2
// > stat
// prints in node:
// > 1
// > stat
// > 2
