// @rule shared-memory
// @level 2
// @runtime node
// @ask results
// @offer likes 1 views 2
// @offer likes 1 views 1
const threads = require('node:worker_threads');
if (threads.isMainThread) {
  const memory = new SharedArrayBuffer(8);
  const n = new Int32Array(memory);
  const options = { workerData: n };
  new threads.Worker(__filename, options);
  new threads.Worker(__filename, options);
  process.on('exit', () => {
    console.log('likes', n[0], 'views', n[1]);
  });
} else {
  Atomics.add(threads.workerData, 0, 1);
  threads.workerData[1] += 1;
}
