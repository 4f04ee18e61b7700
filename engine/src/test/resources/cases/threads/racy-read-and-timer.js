const { Worker, isMainThread, parentPort, workerData } = require('node:worker_threads');
if (isMainThread) {
  const cell = new Int32Array(new SharedArrayBuffer(4));
  new Worker(__filename, { workerData: cell }).on('message', () => setTimeout(() => console.log(cell[0]), 20));
} else {
  parentPort.postMessage('ready');
  setTimeout(() => (workerData[0] = 1), 22);
}

// prints in node:
// > 0
// prints in node:
// > 1
