const { Worker, isMainThread, parentPort, workerData } = require('node:worker_threads');
if (isMainThread) {
  for (const ms of [10, 13]) new Worker(__filename, { workerData: ms }).on('message', console.log);
} else {
  setTimeout(() => parentPort.postMessage(workerData), workerData);
}

// prints in node:
// > 10
// > 13
// prints in node:
// > 13
// > 10
