const { Worker, isMainThread, parentPort, workerData } = require('node:worker_threads');
if (isMainThread) {
  const sent = { list: [1], when: new Date(0), map: new Map([[1, new Set([2])]]), bytes: new Uint8Array(2) };
  sent.self = sent;
  const worker = new Worker(__filename, { workerData: sent });
  sent.list.push('late');
  worker.on('message', (back) => console.log(back, back.list instanceof Array, sent.list));
} else {
  workerData.list.push(workerData.map instanceof Map);
  parentPort.postMessage(workerData);
}

// prints in node:
// > <ref *1> {
// >   list: [ 1, true ],
// >   when: 1970-01-01T00:00:00.000Z,
// >   map: Map(1) { 1 => Set(1) { 2 } },
// >   bytes: Uint8Array(2) [ 0, 0 ],
// >   self: [Circular *1]
// > } true [ 1, 'late' ]
