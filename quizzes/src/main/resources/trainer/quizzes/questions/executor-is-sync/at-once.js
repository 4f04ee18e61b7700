// @rule executor-is-sync
// @level 1
const open = (resolve) => {
  console.log('finch');
  resolve();
};
console.log('hawk');
new Promise(open);
console.log('wren');
