const { Worker, isMainThread, parentPort } = require('node:worker_threads');
if (isMainThread) {
  const worker = new Worker(__filename);
  worker.on('message', () => worker.terminate());
  worker.on('exit', (code) => console.log('exit', code));
} else {
  parentPort.postMessage('done');
  console.log('a');
  console.log('b');
}

// prints in node:
// > a
// > b
// > exit 0
// prints in node:
// > a
// > b
// > exit 1
// prints in node:
// > a
// > exit 1
// prints in node:
// > exit 1
