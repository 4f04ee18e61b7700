const { Worker, isMainThread, parentPort, workerData } = require('node:worker_threads');
if (isMainThread) {
  const run = (n) =>
    new Promise((resolve, reject) => {
      const worker = new Worker(__filename, { workerData: n });
      worker.on('message', resolve).on('error', reject);
      worker.on('exit', (code) => console.log('exit', n, code));
    });
  Promise.all([run(1), run(2)]).then((all) => console.log(all));
} else {
  parentPort.postMessage(workerData * 10);
}

// prints in node:
// > [ 10, 20 ]
// > exit 1 0
// > exit 2 0
// prints in node:
// > [ 10, 20 ]
// > exit 2 0
// > exit 1 0
// prints in node:
// > exit 1 0
// > [ 10, 20 ]
// > exit 2 0
// prints in node:
// > exit 2 0
// > [ 10, 20 ]
// > exit 1 0
