const { Worker, isMainThread, parentPort } = require('node:worker_threads');
if (isMainThread) {
  const worker = new Worker(__filename);
  setTimeout(() => worker.once('message', (value) => console.log(value)), 400);
} else {
  parentPort.postMessage('lost');
  setTimeout(() => {}, 800);
}

// prints in node:
