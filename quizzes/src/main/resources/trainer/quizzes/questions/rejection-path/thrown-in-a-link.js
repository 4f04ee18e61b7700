// @rule rejection-path
// @level 1
Promise.resolve()
  .then(() => {
    console.log('Oslo');
    throw new Error();
  })
  .then(() => console.log('Accra'))
  .catch(() => console.log('Lima'));
console.log('Cairo');
