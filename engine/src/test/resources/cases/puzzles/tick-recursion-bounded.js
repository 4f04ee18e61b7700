let n = 0;
setImmediate(() => console.log('immediate after', n));
Promise.resolve().then(() => console.log('promise after', n));
(function again() {
  if (++n < 5000) process.nextTick(again);
})();

// prints in node:
// > promise after 5000
// > immediate after 5000
