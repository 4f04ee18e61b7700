setTimeout(() => console.log('timer'), 10);
setImmediate(() => console.log('immediate'));
require('child_process').execSync('sleep 0.1');
console.log('slept');

// prints in node:
// > slept
// > timer
// > immediate
