// @runtime node
// The first outcome is that of Node 24, and the second that of Node 20.
const { port1, port2 } = new MessageChannel();
setTimeout(() => console.log('timer'), 20);
port2.on('close', () => console.log('close'));
port2.onmessage = () => console.log('message');
port1.postMessage(1);
port1.close();

// prints in node:
// > message
// > timer
// > close
// prints in node:
// > message
// > close
// > timer
