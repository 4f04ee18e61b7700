// @rule next-tick-waits
// @level 3
// @runtime node
const { nextTick } = process;
Promise.resolve()
  .then(() => {
    nextTick(() => {
      queueMicrotask(() => console.log('ack'));
      nextTick(() => console.log('flush'));
      console.log('write');
    });
  })
  .then(() => console.log('gzip'))
  .then(() => console.log('sign'));
nextTick(() => console.log('head'));
