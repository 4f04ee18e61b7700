process.on('exit', (code) => console.log('exit', code));
setTimeout(() => console.log('timer'), 20);
await Promise.reject(new Error('no'));

// prints in node (exit 1):
// > exit 1
