const { Worker, isMainThread, workerData } = require('node:worker_threads');
if (isMainThread) {
  const cell = new Int32Array(new SharedArrayBuffer(8));
  const worker = new Worker(__filename, { workerData: cell });
  Atomics.wait(cell, 0, 0);
  console.log(cell[1]);
} else {
  workerData[1] = 7;
  Atomics.store(workerData, 0, 1);
  Atomics.notify(workerData, 0);
}

// prints in node:
// > 7
