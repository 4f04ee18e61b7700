process.once('beforeExit', async () => {
  console.log('a');
  await null;
  console.log('b');
  await new Promise((r) => setTimeout(r, 5));
  console.log('c');
});
process.on('exit', () => console.log('exit'));

// prints in node:
// > a
// > b
// > c
// > exit
