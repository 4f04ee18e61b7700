const { Worker, isMainThread, workerData } = require('node:worker_threads');
if (isMainThread) {
  const memory = new SharedArrayBuffer(48);
  new Worker(__filename, { workerData: memory }).on('exit', () => {
    console.log(new Uint32Array(memory, 0, 1), new Uint8ClampedArray(memory, 4, 2), new Float64Array(memory, 8, 1));
    console.log(new BigUint64Array(memory, 16, 1), new DataView(memory).getInt16(24), [...new Int8Array(memory, 32, 4)]);
    console.log(new Int16Array(memory, 40).slice(), new Int16Array(memory, 40).indexOf(3), memory instanceof SharedArrayBuffer);
  });
} else {
  new Uint32Array(workerData)[0] = -1;
  new Uint8ClampedArray(workerData, 4, 2).fill(300)[1] = 2.5;
  new Float64Array(workerData)[1] += 0.5;
  Atomics.sub(new BigUint64Array(workerData), 2, 1n);
  new DataView(workerData).setInt16(24, -2);
  new Int8Array(workerData).set([200, 1], 32);
  const shorts = new Int16Array(workerData, 40);
  shorts.set(new Int16Array([4, 3, 20, 1]));
  shorts.sort();
}

// prints in node:
// > Uint32Array(1) [ 4294967295 ] Uint8ClampedArray(2) [ 255, 2 ] Float64Array(1) [ 0.5 ]
// > BigUint64Array(1) [ 18446744073709551615n ] -2 [ -56, 1, 0, 0 ]
// > Int16Array(4) [ 1, 3, 4, 20 ] 1 true
