const { Worker, isMainThread, workerData } = require('node:worker_threads');
if (isMainThread) {
  const worker = new Worker(__filename, { workerData: 1 });
  worker.on('exit', (code) => console.log('exit', code));
} else {
  if (workerData === 1) new Worker(__filename, { workerData: 2 });
  else console.log('level', workerData);
}

// prints in node:
// > level 2
// > exit 0
