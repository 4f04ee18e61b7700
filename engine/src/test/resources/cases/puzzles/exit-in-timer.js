setTimeout(() => {
  Promise.resolve().then(() => console.log('promise'));
  try {
    process.exit(4);
  } finally {
    console.log('finally');
  }
}, 1);
setTimeout(() => console.log('second'), 1);
process.on('beforeExit', () => console.log('beforeExit'));
process.on('exit', (code) => console.log('exit', code, process.exitCode));

// prints in node (exit 4):
// > exit 4 4
