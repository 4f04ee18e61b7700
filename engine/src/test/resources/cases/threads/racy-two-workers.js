const { Worker, isMainThread, parentPort, workerData } = require('node:worker_threads');
if (isMainThread) {
  for (const name of ['a', 'b']) new Worker(__filename, { workerData: name }).on('message', console.log);
} else {
  parentPort.postMessage(workerData);
}

// prints in node:
// > a
// > b
// prints in node:
// > b
// > a
