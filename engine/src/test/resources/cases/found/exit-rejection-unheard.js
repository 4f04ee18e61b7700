process.on('exit', (code) => {
  console.log('exit', code);
  Promise.reject(new Error('x'));
});

// prints in node (exit 1):
// > exit 0
