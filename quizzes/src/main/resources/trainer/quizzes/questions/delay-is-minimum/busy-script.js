// @rule delay-is-minimum
// @level 1
setTimeout(() => console.log('reminder'), 20);
console.log('sorting');
const end = Date.now() + 100;
while (Date.now() < end) {}
console.log('report');
