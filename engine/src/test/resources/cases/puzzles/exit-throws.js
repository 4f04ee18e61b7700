process.on('exit', () => {
  console.log('one');
  throw new Error('x');
});

// prints in node (exit 1):
// > one
