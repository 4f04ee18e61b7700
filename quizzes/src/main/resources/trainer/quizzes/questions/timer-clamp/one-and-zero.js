// @rule timer-clamp
// @level 1
// @runtime node
setTimeout(() => console.log('metrics'), 1);
setTimeout(() => console.log('cache'), 0);
console.log('server');
