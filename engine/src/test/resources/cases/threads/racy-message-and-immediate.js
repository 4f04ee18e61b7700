const { Worker, isMainThread, parentPort } = require('node:worker_threads');
if (isMainThread) {
  const worker = new Worker(__filename);
  worker.on('message', (n) => {
    console.log(n);
    setImmediate(() => console.log('immediate', n));
  });
} else {
  parentPort.postMessage(1);
  parentPort.postMessage(2);
}

// prints in node:
// > 1
// > 2
// > immediate 1
// > immediate 2
// prints in node:
// > 1
// > immediate 1
// > 2
// > immediate 2
