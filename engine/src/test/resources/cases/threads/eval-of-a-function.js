const { Worker } = require('node:worker_threads');
function work() {
  console.log('in the worker');
}
const worker = new Worker(`(${work})()`, { eval: true });
worker.on('exit', (code) => console.log('exit', code));
console.log('in main');

// prints in node:
// > in main
// > in the worker
// > exit 0
