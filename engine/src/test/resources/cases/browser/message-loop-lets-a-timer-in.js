const { port1, port2 } = new MessageChannel();
let done = false;
port1.onmessage = () => (done ? console.log('stopped') : port2.postMessage(0));
setTimeout(() => { done = true; console.log('timer'); }, 10);
port2.postMessage(0);

// prints in browser:
// > timer
// > stopped
