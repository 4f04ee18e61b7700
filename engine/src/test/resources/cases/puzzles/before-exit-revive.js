let rounds = 0;
process.on('beforeExit', () => {
  console.log('beforeExit', rounds);
  if (rounds++ < 2) setTimeout(() => console.log('revived'), 5);
});
process.on('exit', () => console.log('exit'));

// prints in node:
// > beforeExit 0
// > revived
// > beforeExit 1
// > revived
// > beforeExit 2
// > exit
