const { Worker, isMainThread, workerData } = require('node:worker_threads');
if (isMainThread) {
  const cell = new Int32Array(new SharedArrayBuffer(8));
  new Worker(__filename, { workerData: cell });
  new Worker(__filename, { workerData: cell });
  process.on('exit', () => console.log(cell[0], cell[1]));
} else {
  while (Atomics.exchange(workerData, 1, 1) === 1) Atomics.wait(workerData, 1, 1);
  workerData[0] += 1;
  Atomics.store(workerData, 1, 0);
  Atomics.notify(workerData, 1);
}

// prints in node:
// > 2 0
