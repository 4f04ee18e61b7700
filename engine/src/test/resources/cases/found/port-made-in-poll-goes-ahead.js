// A port made during the poll phase is from then on visited before those that the phase had not reached.
const old = new MessageChannel();
require('node:fs').stat(__filename, () => {
  const young = new MessageChannel();
  young.port2.once('message', () => console.log('young'));
  old.port2.once('message', () => console.log('old'));
  setImmediate(() => {
    old.port1.postMessage('');
    young.port1.postMessage('');
  });
});

// prints in node:
// > young
// > old
