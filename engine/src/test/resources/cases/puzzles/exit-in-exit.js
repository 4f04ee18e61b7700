process.on('exit', () => {
  console.log('one');
  process.exit(9);
});
process.on('exit', () => console.log('two'));

// prints in node (exit 9):
// > one
