// @rule link-by-link
// @level 1
Promise.resolve()
  .then(() => console.log('chard'))
  .then(() => console.log('pea'));
Promise.resolve()
  .then(() => console.log('leek'))
  .then(() => console.log('okra'));
