const { Worker, isMainThread } = require('node:worker_threads');
if (isMainThread) {
  const worker = new Worker(__filename);
  worker.on('exit', (code) => console.log('exit', code));
} else {
  process.on('exit', (code) => console.log('leaving with', code));
  setTimeout(() => console.log('never'), 10);
  console.log('one');
  console.log('two');
  process.exit(3);
}

// prints in node:
// > one
// > two
// > leaving with 3
// > exit 3
