let ticks = 0;
const id = setInterval(() => console.log('tick', ++ticks), 100);
setTimeout(() => { clearInterval(id); console.log('stop'); }, 300);

// prints in browser:
// > tick 1
// > tick 2
// > tick 3
// > stop
