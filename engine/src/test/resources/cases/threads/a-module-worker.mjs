import { Worker, isMainThread, parentPort, workerData } from 'node:worker_threads';
if (isMainThread) {
  const worker = new Worker(new URL(import.meta.url), { workerData: 20 });
  console.log(await new Promise((resolve) => worker.once('message', resolve)));
} else {
  const seen = [];
  process.nextTick(() => parentPort.postMessage([...seen, 'tick']));
  seen.push(await Promise.resolve(workerData + 1));
}

// prints in node:
// > [ 21, 'tick' ]
