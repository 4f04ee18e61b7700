process.on('uncaughtException', (error) => {
  console.log('heard');
  throw error;
});
process.on('exit', () => console.log('exit'));
throw new Error('x');

// prints in node (exit 7):
// > heard
