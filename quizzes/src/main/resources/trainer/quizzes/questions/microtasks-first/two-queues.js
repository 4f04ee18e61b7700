// @rule microtasks-first
// @level 1
// @ask next
console.log('Seoul');
setTimeout(() => console.log('Delhi'), 0);
queueMicrotask(() => console.log('Bern'));
console.log('Lima');
