const { Worker, isMainThread, parentPort } = require('node:worker_threads');
if (isMainThread) {
  new Worker(__filename).on('message', (value) => {
    if (value === 'ready') setTimeout(() => console.log('timer'), 20);
    else console.log(value);
  });
} else {
  parentPort.postMessage('ready');
  setTimeout(() => parentPort.postMessage('message'), 22);
}

// prints in node:
// > message
// > timer
// prints in node:
// > timer
// > message
