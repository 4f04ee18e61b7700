// @rule rejection-path
// @level 1
Promise.reject(new Error('mint'))
  .then(() => console.log('caper'))
  .catch((error) => console.log(error.message))
  .then(() => console.log('sage'));
console.log('mace');
