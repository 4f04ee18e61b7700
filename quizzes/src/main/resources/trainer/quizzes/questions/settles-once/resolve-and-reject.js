// @rule settles-once
// @level 1
new Promise((resolve, reject) => {
  resolve();
  reject();
  console.log('cedar');
}).then(
  () => console.log('pine'),
  () => console.log('elm'),
);
console.log('yew');
