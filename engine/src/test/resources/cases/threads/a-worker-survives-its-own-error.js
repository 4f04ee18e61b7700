const { Worker, isMainThread, parentPort } = require('node:worker_threads');
if (isMainThread) {
  const worker = new Worker(__filename);
  worker.on('message', (value) => console.log(value));
  worker.on('exit', (code) => console.log('exit', code));
} else {
  process.on('uncaughtException', (error) => parentPort.postMessage(error.message));
  throw new Error('caught here');
}

// prints in node:
// > caught here
// > exit 0
