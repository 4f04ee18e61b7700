const { Worker, isMainThread, parentPort } = require('node:worker_threads');
if (isMainThread) {
  const worker = new Worker(__filename);
  worker.on('exit', (code) => console.log('exit', code));
  worker.on('message', () => setTimeout(() => worker.terminate(), 50));
} else {
  parentPort.postMessage('up');
  while (true) {}
}

// prints in node:
// > exit 1
