// @rule shared-memory
// @level 3
// @runtime node
// @ask results
// @offer pages 0
// @offer pages 1
const threads = require('node:worker_threads');
if (threads.isMainThread) {
  const memory = new SharedArrayBuffer(4);
  const pages = new Int32Array(memory);
  const options = { workerData: pages };
  new threads.Worker(__filename, options);
  new threads.Worker(__filename, options);
  process.on('exit', () => {
    console.log('pages', pages[0]);
  });
} else {
  threads.workerData[0] += 1;
  threads.workerData[0] += 1;
}
