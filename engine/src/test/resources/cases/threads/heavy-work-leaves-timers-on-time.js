const { Worker, isMainThread, parentPort } = require('node:worker_threads');
if (isMainThread) {
  const worker = new Worker(__filename);
  worker.on('message', (value) => console.log(value));
  for (const ms of [100, 200, 300]) setTimeout(() => console.log('timer', ms), ms);
} else {
  const end = Date.now() + 600;
  while (Date.now() < end) {}
  parentPort.postMessage('done');
}

// prints in node:
// > timer 100
// > timer 200
// > timer 300
// > done
