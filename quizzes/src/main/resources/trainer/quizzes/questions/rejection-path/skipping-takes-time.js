// @rule rejection-path
// @level 2
Promise.reject(new Error())
  .then(() => console.log('hail'))
  .then(() => console.log('rain'))
  .catch(() => console.log('fog'));
Promise.resolve()
  .then(() => console.log('frost'))
  .then(() => console.log('storm'))
  .then(() => console.log('mist'));
