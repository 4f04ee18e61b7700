const { Worker, isMainThread, parentPort } = require('node:worker_threads');
if (isMainThread) {
  const bytes = new Uint8Array([1, 2]);
  const worker = new Worker(__filename);
  worker.postMessage(bytes, [bytes.buffer]);
  console.log(bytes.length);
  worker.on('message', (value) => console.log(value));
} else {
  parentPort.once('message', (got) => parentPort.postMessage(got[1]));
}

// prints in node:
// > 0
// > 2
