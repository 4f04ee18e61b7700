const { Worker, isMainThread } = require('node:worker_threads');
if (isMainThread) {
  new Worker(__filename);
  setTimeout(() => console.log('never'), 2000);
  console.log('started');
} else {
  throw new Error('oops');
}

// prints in node (exit 1):
// > started
