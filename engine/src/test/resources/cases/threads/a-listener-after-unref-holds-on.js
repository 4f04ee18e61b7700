const { Worker, isMainThread, parentPort } = require('node:worker_threads');
if (isMainThread) {
  const worker = new Worker(__filename);
  worker.unref();
  worker.on('message', (value) => console.log(value));
} else {
  parentPort.postMessage('heard');
}

// prints in node:
// > heard
