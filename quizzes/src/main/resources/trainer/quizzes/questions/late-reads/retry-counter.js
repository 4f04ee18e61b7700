// @rule late-reads
// @level 3
async function retry() {
  let tries = 0;
  while (tries < 2) {
    setTimeout(() => console.log('log', tries));
    queueMicrotask(() => {
      console.log('send', tries);
    });
    tries += 1;
    await null;
  }
  tries = 0;
}
retry();
