// @rule shared-memory
// @level 1
// @runtime node
// @ask results
// @offer raised 0
const threads = require('node:worker_threads');
if (threads.isMainThread) {
  const memory = new SharedArrayBuffer(4);
  const pot = new Int32Array(memory);
  for (const gift of [5, 20]) {
    const workerData = { pot, gift };
    new threads.Worker(__filename, {
      workerData,
    });
  }
  process.on('exit', () => {
    console.log('raised', pot[0]);
  });
} else {
  const { pot, gift } = threads.workerData;
  pot[0] += gift;
}
