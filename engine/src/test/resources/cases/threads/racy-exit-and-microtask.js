const { Worker, isMainThread, parentPort } = require('node:worker_threads');
if (isMainThread) {
  const worker = new Worker(__filename);
  worker.on('message', (n) => Promise.resolve().then(() => console.log('after', n)));
  worker.on('error', (error) => console.log(error.message));
  worker.on('exit', (code) => console.log('exit', code));
} else {
  parentPort.postMessage(1);
  throw new Error('oops');
}

// prints in node:
// > after 1
// > oops
// > exit 1
// prints in node:
// > oops
// > after 1
// > exit 1
// prints in node:
// > oops
// > exit 1
// > after 1
