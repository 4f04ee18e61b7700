import { Worker, isMainThread } from 'node:worker_threads';
if (isMainThread) {
  const worker = new Worker(new URL(import.meta.url));
  worker.on('error', (error) => console.log(error));
  worker.on('exit', (code) => console.log('exit', code));
} else {
  throw { reason: 'plain' };
}

// prints in node:
// > { reason: 'plain' }
// > exit 1
