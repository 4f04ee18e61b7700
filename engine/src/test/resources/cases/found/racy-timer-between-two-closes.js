// The other end of a port closes a turn later, so a timer may come before, between or after.
console.log('start');
const { port1, port2 } = new MessageChannel();
port2.on('close', () => console.log('closed'));
port2.on('message', () => console.log('message'));
port1.postMessage('');
port1.close();
setTimeout(() => console.log('timer'));

// prints in node:
// > start
// > message
// > closed
// > timer
// prints in node:
// > start
// > message
// > timer
// > closed
// prints in node:
// > start
// > timer
// > message
// > closed
