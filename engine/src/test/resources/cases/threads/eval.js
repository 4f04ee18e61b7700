const { Worker } = require('node:worker_threads');
const code = `
  const { parentPort, workerData } = require('node:worker_threads');
  parentPort.postMessage(workerData * 2);
`;
const worker = new Worker(code, { eval: true, workerData: 21 });
worker.on('message', (value) => console.log(value));
worker.on('exit', (code) => console.log('exit', code));

// prints in node:
// > 42
// > exit 0
