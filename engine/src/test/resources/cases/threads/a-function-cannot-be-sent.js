const { Worker, isMainThread } = require('node:worker_threads');
if (isMainThread) {
  const worker = new Worker(__filename);
  try {
    worker.postMessage({ run() {} });
  } catch (error) {
    console.log(error.name);
  }
  worker.on('exit', (code) => console.log('exit', code));
} else {
  process.exitCode = 4;
}

// prints in node:
// > DataCloneError
// > exit 4
