// @rule rejection-path
// @level 3
Promise.reject(new Error('lead'))
  .catch((error) => {
    console.log('brass');
    throw error;
  })
  .then(() => console.log('tin'))
  .catch((error) => console.log(error.message));
Promise.resolve()
  .then(() => console.log('gold'))
  .then(() => console.log('neon'))
  .then(() => console.log('flint'));
