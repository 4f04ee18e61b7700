// @rule due-order
// @level 1
setTimeout(() => console.log('corn'), 100);
setTimeout(() => console.log('bean'), 0);
setTimeout(() => console.log('yam'), 50);
