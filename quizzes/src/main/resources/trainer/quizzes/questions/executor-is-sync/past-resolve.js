// @rule executor-is-sync
// @level 1
setTimeout(() => console.log('fir'), 0);
new Promise((resolve) => {
  console.log('pine');
  resolve();
  console.log('maple');
});
console.log('beech');
