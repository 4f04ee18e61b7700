const { Worker, isMainThread } = require('node:worker_threads');
if (isMainThread) {
  const worker = new Worker(__filename);
  worker.on('error', (error) => console.log(error instanceof RangeError, error.name, error.message, error.code));
  worker.on('exit', (code) => console.log('exit', code));
} else {
  class Spill extends RangeError {
    name = 'Spill';
    code = 7;
  }
  setTimeout(() => {
    throw new Spill('too much');
  }, 5);
}

// prints in node:
// > true Spill too much 7
// > exit 1
