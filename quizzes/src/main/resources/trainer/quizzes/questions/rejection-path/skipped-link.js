// @rule rejection-path
// @level 1
Promise.reject(new Error('anise'))
  .then(() => console.log('caper'))
  .catch((error) => console.log(error.message))
  .then(() => console.log('basil'));
console.log('sage');
