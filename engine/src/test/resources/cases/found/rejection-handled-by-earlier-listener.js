let b;
process.on('unhandledRejection', (r) => {
  console.log('un', r);
  b.catch(() => console.log('caught'));
});
process.on('rejectionHandled', () => console.log('handled'));
Promise.reject(1);
b = Promise.reject(2);

// prints in node:
// > un 1
// > un 2
// > caught
// > caught
