const { Worker, isMainThread, parentPort } = require('node:worker_threads');
if (isMainThread) {
  const worker = new Worker(__filename);
  worker.on('message', (value) => console.log(value));
} else {
  const seen = [];
  setTimeout(() => parentPort.postMessage([...seen, 'timeout']), 0);
  setImmediate(() => seen.push('immediate'));
  Promise.resolve().then(() => seen.push('promise'));
  process.nextTick(() => seen.push('tick'));
}

// prints in node:
// > [ 'tick', 'promise', 'immediate', 'timeout' ]
