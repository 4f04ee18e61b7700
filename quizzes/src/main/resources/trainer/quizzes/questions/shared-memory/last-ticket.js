// @rule shared-memory
// @level 2
// @runtime node
// @ask results
// @offer tickets 1
// @offer tickets -2
const threads = require('node:worker_threads');
if (threads.isMainThread) {
  const memory = new SharedArrayBuffer(4);
  const left = new Int32Array(memory);
  left[0] = 1;
  const options = { workerData: left };
  new threads.Worker(__filename, options);
  new threads.Worker(__filename, options);
  process.on('exit', () => {
    console.log('tickets', left[0]);
  });
} else {
  const left = threads.workerData;
  if (left[0] > 0) Atomics.sub(left, 0, 1);
}
