const { Worker, isMainThread, parentPort, workerData, threadId } = require('node:worker_threads');
if (isMainThread) {
  globalThis.count = 1;
  const worker = new Worker(__filename);
  worker.on('message', (seen) => console.log(seen, count, threadId, workerData, parentPort));
} else {
  parentPort.postMessage([typeof count, threadId, workerData]);
  globalThis.count = 2;
}

// prints in node:
// > [ 'undefined', 1, undefined ] 1 0 null null
