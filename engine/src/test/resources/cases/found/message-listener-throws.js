// After an error, a port leaves its other messages for the next turn.
process.on('uncaughtException', (error) => console.log('heard', error.message));
const { port1, port2 } = new MessageChannel();
port2.on('message', (text) => {
  throw new Error(text);
});
port1.postMessage('a');
port1.postMessage('b');
port1.close();
setImmediate(() => console.log('immediate'));

// prints in node:
// > heard a
// > immediate
// > heard b
