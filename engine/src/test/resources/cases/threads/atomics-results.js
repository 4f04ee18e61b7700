const { Worker, isMainThread, parentPort, workerData } = require('node:worker_threads');
if (isMainThread) {
  const cell = new Int32Array(new SharedArrayBuffer(8));
  const worker = new Worker(__filename, { workerData: cell });
  worker.on('message', (value) => console.log(value));
} else {
  const cell = workerData;
  parentPort.postMessage([Atomics.store(cell, 0, 5.9), Atomics.add(cell, 0, 2), Atomics.sub(cell, 0, 1), Atomics.exchange(cell, 0, 9)]);
  parentPort.postMessage([Atomics.compareExchange(cell, 0, 1, 2), Atomics.compareExchange(cell, 0, 9, 3), Atomics.load(cell, 0)]);
  parentPort.postMessage([Atomics.wait(cell, 0, 4), Atomics.wait(cell, 0, 3, 5), Atomics.notify(cell, 0)]);
  try {
    Atomics.load(cell, 2);
  } catch (error) {
    parentPort.postMessage(String(error));
  }
}

// prints in node:
// > [ 5, 5, 7, 6 ]
// > [ 9, 9, 3 ]
// > [ 'not-equal', 'timed-out', 0 ]
// > RangeError: Invalid atomic access index
