const assert = require('node:assert');
const strict = require('assert/strict');
const order = [];
setImmediate(() => {
  assert.deepStrictEqual(order, ['tick', { promise: [1] }]);
  strict.deepEqual({ a: NaN, b: 1 }, { b: 1, a: NaN });
  assert.equal(order.length, '2');
  assert.notStrictEqual(order.length, '2');
  console.log(assert(order), assert.ok === assert, assert.strict === strict, assert.ifError(null));
});
Promise.resolve().then(() => order.push({ promise: [1] }));
process.nextTick(() => order.push('tick'));

// prints in node:
// > undefined true true undefined
