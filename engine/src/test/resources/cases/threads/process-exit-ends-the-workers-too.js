const { Worker, isMainThread, parentPort } = require('node:worker_threads');
if (isMainThread) {
  const worker = new Worker(__filename);
  worker.on('message', () => process.exit(2));
  worker.on('exit', (code) => console.log('exit', code));
  console.log('started');
} else {
  parentPort.postMessage('up');
  setInterval(() => {}, 500);
}

// prints in node (exit 2):
// > started
