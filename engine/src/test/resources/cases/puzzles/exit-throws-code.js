process.exitCode = 5;
process.on('exit', () => {
  throw new Error('x');
});

// prints in node (exit 5):
