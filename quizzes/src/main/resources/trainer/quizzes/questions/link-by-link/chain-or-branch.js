// @rule link-by-link
// @level 2
const root = Promise.resolve();
const branch = root
  .then(() => console.log('daisy'));
branch.then(() => console.log('moss'));
root.then(() => console.log('fern'));
branch.then(() => console.log('lotus'));
root.then(() => console.log('rose'));
