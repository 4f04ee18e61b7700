// @rule shared-memory
// @level 1
// @runtime node
// @ask results
// @offer hits 0
// @offer hits 3
const threads = require('node:worker_threads');
if (threads.isMainThread) {
  const memory = new SharedArrayBuffer(4);
  const hits = new Int32Array(memory);
  const options = { workerData: hits };
  new threads.Worker(__filename, options);
  new threads.Worker(__filename, options);
  process.on('exit', () => {
    console.log('hits', hits[0]);
  });
} else {
  threads.workerData[0] += 1;
}
