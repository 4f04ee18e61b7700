// @rule rejection-path
// @level 2
Promise.resolve()
  .then(
    () => { throw new Error('hemp'); },
    () => console.log('silk'),
  )
  .then(() => console.log('tweed'))
  .then(
    () => console.log('wool'),
    (error) => console.log(error.message),
  )
  .then(() => console.log('felt'));
console.log('lace');
