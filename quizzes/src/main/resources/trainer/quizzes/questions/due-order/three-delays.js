// @rule due-order
// @level 1
setTimeout(() => console.log('leek'), 100);
setTimeout(() => console.log('chard'), 0);
setTimeout(() => console.log('kale'), 50);
