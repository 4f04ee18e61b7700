process.on('unhandledRejection', () => console.log('un'));
process.on('exit', () => {
  console.log('exit');
  Promise.reject(new Error('x'));
});

// prints in node:
// > exit
// > un
