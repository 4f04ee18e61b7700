// @rule executor-is-sync
// @level 2
function wait() {
  return new Promise((resolve) => {
    setTimeout(() => {
      resolve();
      console.log('mauve');
    }, 0);
    console.log('jade');
  });
}
console.log('ivory');
wait();
console.log('sand');
