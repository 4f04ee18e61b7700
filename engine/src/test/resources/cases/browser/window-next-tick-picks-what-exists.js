const defer = typeof setImmediate === 'function' ? setImmediate
  : 'MessageChannel' in window ? (callback) => {
    const channel = new MessageChannel();
    channel.port1.onmessage = callback;
    channel.port2.postMessage(0);
  } : setTimeout;
setTimeout(() => console.log('timer before'));
defer(() => console.log('deferred'));
setTimeout(() => console.log('timer after'));

// prints in browser:
// > timer before
// > deferred
// > timer after
