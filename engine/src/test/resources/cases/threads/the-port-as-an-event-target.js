const { Worker, isMainThread, parentPort } = require('node:worker_threads');
if (isMainThread) {
  const worker = new Worker(__filename);
  worker.on('message', (value) => console.log(value));
  worker.on('exit', (code) => console.log('exit', code));
  worker.postMessage(2);
} else {
  parentPort.on('close', () => console.log('closed'));
  parentPort.onmessage = ({ data }) => {
    console.log(data);
    parentPort.close();
  };
}

// prints in node:
// > 2
// > closed
// > exit 0
