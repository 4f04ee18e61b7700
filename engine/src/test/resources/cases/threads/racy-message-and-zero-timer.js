const { Worker, isMainThread, parentPort } = require('node:worker_threads');
if (isMainThread) {
  const worker = new Worker(__filename);
  worker.on('message', (value) => console.log(value));
  worker.postMessage('message');
} else {
  const seen = [];
  const note = (what) => seen.push(what) === 3 && parentPort.postMessage(seen.join());
  parentPort.once('message', note);
  setTimeout(note, 0, 'timeout');
  setImmediate(note, 'immediate');
}

// prints in node:
// > immediate,message,timeout
// prints in node:
// > immediate,timeout,message
