var count = 1;
let hidden = 2;
function show() { console.log(this.count, this.hidden, typeof window.show); }
const counter = { count: 5, show };
setTimeout(counter.show);
Promise.resolve().then(() => counter.show());
window.count++;
console.log(count, delete window.count);

// prints in browser:
// > 2 false
// > 5 undefined function
// > 2 undefined function
