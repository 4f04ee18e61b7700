const { Worker, isMainThread, parentPort } = require('node:worker_threads');
if (isMainThread) {
  const worker = new Worker(__filename);
  worker.on('message', (n) => {
    console.log(n);
    worker.postMessage(n + 1);
  });
  worker.on('exit', (code) => console.log('exit', code));
  worker.postMessage(0);
} else {
  parentPort.on('message', (n) => (n < 5 ? parentPort.postMessage(n + 1) : parentPort.close()));
}

// prints in node:
// > 1
// > 3
// > 5
// > exit 0
