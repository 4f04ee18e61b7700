const { Worker, isMainThread } = require('node:worker_threads');
if (isMainThread) {
  const worker = new Worker(__filename);
  worker.on('error', (error) => console.log(error.message));
  worker.on('exit', (code) => console.log('exit', code));
} else {
  process.on('uncaughtException', () => {
    throw new Error('second');
  });
  throw new Error('first');
}

// prints in node:
// > second
// > exit 1
