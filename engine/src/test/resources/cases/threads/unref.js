const { Worker, isMainThread } = require('node:worker_threads');
if (isMainThread) {
  const worker = new Worker(__filename);
  worker.unref();
  worker.on('exit', (code) => console.log('exit', code));
  console.log('done');
} else {
  setTimeout(() => console.log('never'), 1000);
}

// prints in node:
// > done
