// A tick that throws leaves the rest of its drain until after the next callback, of whatever phase.
process.on('uncaughtException', () => console.log('heard'));
process.nextTick(() => {
  throw new Error();
});
Promise.resolve().then(() => console.log('promise'));
const { port1, port2 } = new MessageChannel();
port2.once('message', () => console.log('message'));
port1.postMessage('');

// prints in node:
// > heard
// > message
// > promise
