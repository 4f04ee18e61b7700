import { Worker, isMainThread } from 'node:worker_threads';
if (isMainThread) {
  new Worker(new URL(import.meta.url)).on('exit', (code) => console.log(code));
} else {
  await new Promise(() => {});
}

// prints in node:
// > 13
