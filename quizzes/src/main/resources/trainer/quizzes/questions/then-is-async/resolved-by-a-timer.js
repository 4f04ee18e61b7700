// @rule then-is-async
// @level 2
const bell = new Promise((resolve) => {
  setTimeout(() => {
    console.log('mist');
    resolve('dew');
    console.log('sleet');
  }, 0);
});
bell.then((word) => console.log(word));
setTimeout(() => console.log('snow'), 0);
