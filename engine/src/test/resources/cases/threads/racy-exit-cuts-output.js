const { Worker, isMainThread, parentPort } = require('node:worker_threads');
if (isMainThread) {
  const worker = new Worker(__filename);
  worker.on('message', () => process.exit());
} else {
  console.log('a');
  console.log('b');
  parentPort.postMessage(0);
}

// prints in node:
// > a
// > b
// prints in node:
// > a
