document.addEventListener('ready', (event) => console.log('heard', event.detail.step));
console.log('before');
setTimeout(() => document.dispatchEvent(new CustomEvent('ready', { detail: { step: 2 } })));
Promise.resolve().then(() => console.log('then'));
console.log(document.dispatchEvent(new CustomEvent('ready', { detail: { step: 1 } })));

// prints in browser:
// > before
// > heard 1
// > true
// > then
// > heard 2
