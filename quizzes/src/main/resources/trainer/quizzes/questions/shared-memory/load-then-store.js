// @rule shared-memory
// @level 3
// @runtime node
// @ask results
// @offer points 0
// @offer points 30
const threads = require('node:worker_threads');
if (threads.isMainThread) {
  const memory = new SharedArrayBuffer(4);
  const score = new Int32Array(memory);
  const options = { workerData: score };
  new threads.Worker(__filename, options);
  new threads.Worker(__filename, options);
  process.on('exit', () => {
    console.log('points', score[0]);
  });
} else {
  const score = threads.workerData;
  const before = Atomics.load(score, 0);
  Atomics.store(score, 0, before + 10);
}
