// @rule microtasks-first
// @level 1
// @ask next
console.log('Cairo');
setTimeout(() => console.log('Rome'), 0);
queueMicrotask(() => console.log('Riga'));
console.log('Delhi');
