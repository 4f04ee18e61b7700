// @rule next-tick-first
// @level 1
// @runtime node
// @ask next
setTimeout(() => console.log('cron'), 0);
queueMicrotask(() => console.log('routes'));
process.nextTick(() => console.log('listen'));
console.log('server');
