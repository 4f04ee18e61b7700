// The poll phase visits only the ports that were open when it began.
require('node:fs').stat(__filename, () => {
  const { port1, port2 } = new MessageChannel();
  port2.once('message', () => console.log('message'));
  port1.postMessage('');
  setImmediate(() => console.log('immediate'));
});

// prints in node:
// > immediate
// > message
