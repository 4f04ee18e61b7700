// @rule next-tick-waits
// @level 1
// @runtime node
// @ask next
Promise.resolve()
  .then(() => {
    process.nextTick(() => console.log('emit'));
    console.log('parse');
  })
  .then(() => console.log('store'));
