process.on('exit', (code) => {
  setTimeout(() => console.log('timer'));
  process.nextTick(() => console.log('tick'));
  Promise.resolve().then(() => console.log('promise'));
  console.log('exit', code);
});
process.exitCode = 3;

// prints in node (exit 3):
// > exit 3
// > promise
