const thenable = {
  then(resolve) {
    console.log('then');
    process.nextTick(resolve, 'value');
  },
};
(async () => console.log(await thenable))();
Promise.resolve()
  .then(() => console.log(1))
  .then(() => console.log(2))
  .then(() => console.log(3));

// prints in node:
// > then
// > 1
// > 2
// > 3
// > value
