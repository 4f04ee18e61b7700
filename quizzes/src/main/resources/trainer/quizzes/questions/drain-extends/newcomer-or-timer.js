// @rule drain-extends
// @level 1
// @ask next
Promise.resolve().then(() => {
  console.log('yew');
  Promise.resolve()
    .then(() => console.log('pine'));
});
setTimeout(() => console.log('elm'), 0);
console.log('larch');
