const { Worker, isMainThread, parentPort, workerData } = require('node:worker_threads');
if (isMainThread) {
  const cell = new Int32Array(new SharedArrayBuffer(8));
  const worker = new Worker(__filename, { workerData: cell });
  worker.on('message', (value) => console.log(value));
  setTimeout(() => {
    cell[1] = 42;
    console.log('woke', Atomics.notify(cell, 0));
  }, 600);
} else {
  parentPort.postMessage([Atomics.wait(workerData, 0, 0), workerData[1]]);
}

// prints in node:
// > woke 1
// > [ 'ok', 42 ]
