const { Worker, isMainThread } = require('node:worker_threads');
if (isMainThread) {
  const worker = new Worker(__filename);
  worker.on('error', (error) => console.log(error.code));
  worker.on('exit', (code) => console.log('exit', code));
} else {
  Promise.reject(3);
}

// prints in node:
// > ERR_UNHANDLED_REJECTION
// > exit 1
