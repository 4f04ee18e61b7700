addEventListener('message', (event) => console.log(event.data, event.source === window));
setTimeout(() => console.log('timer 1'));
postMessage('message 1', '*');
setTimeout(() => console.log('timer 2'));
window.postMessage('message 2');
Promise.resolve().then(() => console.log('then'));

// prints in browser:
// > then
// > timer 1
// > message 1 true
// > timer 2
// > message 2 true
