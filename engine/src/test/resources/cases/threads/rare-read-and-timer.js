const { Worker, isMainThread, workerData } = require('node:worker_threads');
if (isMainThread) {
  const cell = new Int32Array(new SharedArrayBuffer(8));
  const worker = new Worker(__filename, { workerData: cell });
  setTimeout(() => console.log(cell[0]), 100);
} else {
  workerData[0] = 1;
}

// prints in node:
// > 0
