const { Worker, isMainThread, parentPort } = require('node:worker_threads');
if (isMainThread) {
  const worker = new Worker(__filename);
  worker.on('online', () => console.log('online'));
  worker.on('message', (value) => console.log(value));
  worker.on('exit', (code) => console.log('exit', code));
} else {
  console.log('a');
  parentPort.postMessage(1);
  console.log('b');
}

// prints in node:
// > online
// > a
// > 1
// > b
// > exit 0
// prints in node:
// > online
// > a
// > b
// > 1
// > exit 0
