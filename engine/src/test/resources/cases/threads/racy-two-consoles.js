const { Worker, isMainThread, workerData } = require('node:worker_threads');
if (isMainThread) {
  for (const name of ['a', 'b']) new Worker(__filename, { workerData: name });
} else {
  console.log(workerData, 1);
  console.log(workerData, 2);
}

// prints in node:
// > a 1
// > a 2
// > b 1
// > b 2
// prints in node:
// > b 1
// > b 2
// > a 1
// > a 2
