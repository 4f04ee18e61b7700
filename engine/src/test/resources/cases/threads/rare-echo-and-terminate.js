const { Worker, isMainThread, parentPort } = require('node:worker_threads');
if (isMainThread) {
  const worker = new Worker(__filename);
  worker.on('message', (value) => console.log(value));
  worker.on('exit', (code) => console.log('exit', code));
  worker.on('online', () => {
    worker.postMessage('echo');
    setImmediate(() => worker.terminate());
  });
} else {
  parentPort.on('message', (value) => parentPort.postMessage(value));
}

// prints in node:
// > exit 1
