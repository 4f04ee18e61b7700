const { Worker, isMainThread, parentPort } = require('node:worker_threads');
if (isMainThread) {
  const worker = new Worker(__filename);
  worker.on('message', (value) => console.log(value));
  worker.on('exit', (code) => console.log('exit', code));
} else {
  for (const n of [1, 2, 3]) parentPort.postMessage(n);
}

// prints in node:
// > 1
// > 2
// > 3
// > exit 0
