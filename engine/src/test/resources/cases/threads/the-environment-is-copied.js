const { Worker, isMainThread } = require('node:worker_threads');
if (isMainThread) {
  process.env.SHADE = 'teal';
  new Worker(__filename).on('exit', () => console.log(process.env.SHADE));
  process.env.SHADE = 'plum';
} else {
  console.log(process.env.SHADE);
  process.env.SHADE = 'rust';
}

// prints in node:
// > teal
// > plum
