process.nextTick(() => console.log('tick'));
setImmediate(() => console.log('immediate'));
const { setTimeout: sleep } = await import('node:timers/promises');
console.log('imported');
console.log(await sleep(20, 'slept'));

// prints in node:
// > imported
// > tick
// > immediate
// > slept
