// Atomics.wait, which holds the thread on the virtual clock and never on the real one.

/** @type {(array: Int32Array | BigInt64Array, index: number, expected: any, timeout?: number) => string} */
function wait(array, index, expected, timeout) {
  if (!(array instanceof Int32Array || array instanceof BigInt64Array)) {
    throw new TypeError(`${Object.prototype.toString.call(array)} is not an int32 or BigInt64 typed array.`);
  }
  if (host.classOf(array.buffer) !== 'SharedArrayBuffer') {
    throw new TypeError(`${Object.prototype.toString.call(array)} is not a shared typed array.`);
  }
  if (Atomics.load(array, index) !== (array instanceof Int32Array ? expected | 0 : BigInt(expected))) return 'not-equal';
  if (!(Number(timeout) < Infinity)) host.unsupported('An Atomics.wait that nothing can end');
  host.block('Atomics.wait', Math.max(0, timeout));
  return 'timed-out';
}

module.exports = { wait };
