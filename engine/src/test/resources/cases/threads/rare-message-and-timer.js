const { Worker, isMainThread, parentPort } = require('node:worker_threads');
if (isMainThread) {
  const worker = new Worker(__filename);
  worker.on('message', (value) => console.log(value));
  setTimeout(() => console.log('timer'), 100);
} else {
  parentPort.postMessage('message');
}

// prints in node:
// > timer
// > message
