process.on('exit', () => {
  throw new Error('x');
});
try {
  process.exit(2);
} catch (e) {
  console.log('caught');
}

// prints in node (exit 2):
// > caught
