const { Worker, isMainThread, parentPort, workerData } = require('node:worker_threads');
if (isMainThread) {
  const cell = new Int32Array(new SharedArrayBuffer(8));
  const worker = new Worker(__filename, { workerData: cell });
  worker.on('message', (value) => {
    if (value !== 'about to wait') return console.log(value);
    Atomics.store(cell, 0, 1);
    console.log('woke', Atomics.notify(cell, 0));
  });
} else {
  parentPort.postMessage('about to wait');
  parentPort.postMessage(Atomics.wait(workerData, 0, 0));
}

// prints in node:
// > woke 0
// > not-equal
// prints in node:
// > woke 1
// > ok
