// @rule then-is-async
// @level 2
let openLeft, openRight;
const left = new Promise((r) => openLeft = r);
const right = new Promise((r) => openRight = r);
left.then(() => console.log('hemp'));
right.then(() => console.log('suede'));
openRight();
queueMicrotask(() => console.log('wool'));
openLeft();
console.log('felt');
