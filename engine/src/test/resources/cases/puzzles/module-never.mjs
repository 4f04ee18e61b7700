process.on('beforeExit', (code) => console.log('beforeExit', code));
process.on('exit', (code) => console.log('exit', code));
await new Promise(() => {});
console.log('never');

// prints in node (exit 13):
// > beforeExit 0
// > exit 13
