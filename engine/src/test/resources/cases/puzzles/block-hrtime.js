const began = process.hrtime.bigint();
setTimeout(() => console.log('timer', process.hrtime.bigint() - began >= 60_000_000n), 10);
while (process.hrtime.bigint() - began < 60_000_000n) {}
const [seconds, nanos] = process.hrtime(process.hrtime());
console.log(seconds, nanos < 1e8);

// prints in node:
// > 0 true
// > timer true
