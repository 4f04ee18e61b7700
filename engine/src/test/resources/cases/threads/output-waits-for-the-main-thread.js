const { Worker, isMainThread } = require('node:worker_threads');
if (isMainThread) {
  new Worker(__filename);
  const end = Date.now() + 300;
  while (Date.now() < end) {}
  console.log('main');
} else {
  console.log('worker', { n: 1 });
}

// prints in node:
// > main
// > worker { n: 1 }
