const { Worker, isMainThread, workerData } = require('node:worker_threads');
if (isMainThread) {
  const cell = new Int32Array(new SharedArrayBuffer(8));
  new Worker(__filename, { workerData: cell });
  new Worker(__filename, { workerData: cell });
  process.on('exit', () => console.log(cell[0], cell[1]));
} else {
  Atomics.add(workerData, 0, 2);
  Atomics.sub(workerData, 1, 1);
}

// prints in node:
// > 4 -2
