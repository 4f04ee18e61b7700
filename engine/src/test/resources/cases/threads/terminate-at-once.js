const { Worker, isMainThread, parentPort } = require('node:worker_threads');
if (isMainThread) {
  const worker = new Worker(__filename);
  worker.on('message', (value) => console.log(value));
  worker.terminate().then((code) => console.log('code', code));
} else {
  parentPort.postMessage('never');
}

// prints in node:
// > code 0
