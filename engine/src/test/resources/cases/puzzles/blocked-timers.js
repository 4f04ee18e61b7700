setTimeout(() => console.log('20'), 20);
setTimeout(() => console.log('0'), 0);
setImmediate(() => console.log('immediate'));
const end = Date.now() + 80;
while (Date.now() < end);
console.log('free');

// prints in node:
// > free
// > 0
// > 20
// > immediate
