const { Worker, isMainThread, workerData } = require('node:worker_threads');
if (isMainThread) {
  const cell = new Int32Array(new SharedArrayBuffer(8));
  const worker = new Worker(__filename, { workerData: cell });
  while (Atomics.load(cell, 0) === 0) {}
  console.log(cell[1]);
} else {
  setTimeout(() => {
    workerData[1] = 7;
    Atomics.store(workerData, 0, 1);
  }, 200);
}

// prints in node:
// > 7
