const { Worker, isMainThread, parentPort } = require('node:worker_threads');
if (isMainThread) {
  const worker = new Worker(__filename);
  worker.on('message', (value) => console.log(value));
  const end = Date.now() + 700;
  while (Date.now() < end) {}
  setImmediate(() => console.log('immediate'));
} else {
  parentPort.postMessage('message');
}

// prints in node:
// > message
// > immediate
