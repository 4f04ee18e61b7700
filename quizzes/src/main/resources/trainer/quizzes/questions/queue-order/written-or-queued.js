// @rule queue-order
// @level 2
function plant() {
  Promise.resolve()
    .then(() => console.log('lotus'));
}
function water() {
  queueMicrotask(() => console.log('fern'));
}
water();
plant();
water();
console.log('iris');
