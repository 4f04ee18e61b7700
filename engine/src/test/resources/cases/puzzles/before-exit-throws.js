process.on('beforeExit', () => {
  throw new Error('x');
});
process.on('exit', (c) => console.log('exit', c));

// prints in node (exit 1):
// > exit 1
