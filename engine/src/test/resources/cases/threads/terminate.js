const { Worker, isMainThread, parentPort, threadId } = require('node:worker_threads');
if (isMainThread) {
  const worker = new Worker(__filename);
  worker.on('exit', (code) => console.log('exit', code));
  worker.once('message', async () => console.log(await worker.terminate(), await worker.terminate(), worker.threadId));
} else {
  process.on('exit', () => console.log('never'));
  parentPort.postMessage('up');
  setInterval(() => {}, 500);
}

// prints in node:
// > exit 1
// > 1 undefined -1
