// @rule phases
// @level 1
// @runtime node
setTimeout(() => {
  setTimeout(() => console.log('backup'), 0);
  setImmediate(() => console.log('report'));
  console.log('cron');
}, 0);
