const wait = (ms, fail) =>
  new Promise((resolve, reject) => setTimeout(fail ? reject : resolve, ms, new Error('early')));
process.on('exit', (code) => console.log('exit', code));
(async () => {
  const slow = wait(60),
    quick = wait(10, true);
  try {
    await slow;
    await quick;
  } catch {
    console.log('caught');
  }
})();

// prints in node (exit 1):
// > exit 1
