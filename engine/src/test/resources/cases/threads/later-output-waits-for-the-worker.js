const { Worker, isMainThread, parentPort } = require('node:worker_threads');
if (isMainThread) {
  const worker = new Worker(__filename);
  worker.on('message', () => setTimeout(() => console.log('main'), 300));
} else {
  console.log('first');
  console.log('second');
  const pause = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
  pause(200);
  parentPort.postMessage(0);
  pause(700);
}

// prints in node:
// > first
// > main
// > second
