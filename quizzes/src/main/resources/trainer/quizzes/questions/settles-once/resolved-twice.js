// @rule settles-once
// @level 1
new Promise((resolve) => {
  resolve('finch');
  resolve('crow');
  console.log('hawk');
}).then((word) => console.log(word));
console.log('lark');
