for (const [Type, convert] of [[Int32Array, Number], [Uint8Array, Number], [Float32Array, Number], [BigInt64Array, BigInt]]) {
  const array = new Type(new SharedArrayBuffer(4 * Type.BYTES_PER_ELEMENT));
  array.set([3, 1, 2, 9].map(convert));
  console.log(array.toSorted(), array.toReversed(), array.with(0, convert(7)), array.subarray(1).reverse());
  console.log(array.copyWithin(0, 2).join(), new Type(array), array.map((n) => n + n), array.includes(convert(2)));
  console.log(structuredClone(array).buffer === array.buffer);
  try {
    console.log(Atomics.add(array, 0, convert(1)), Atomics.load(array, 0));
  } catch (error) {
    console.log(error.message);
  }
}
console.log(Buffer.from(new SharedArrayBuffer(2)).fill(65).toString());

// prints in node:
// > Int32Array(4) [ 1, 2, 3, 9 ] Int32Array(4) [ 9, 2, 1, 3 ] Int32Array(4) [ 7, 1, 2, 9 ] Int32Array(3) [ 9, 2, 1 ]
// > 2,1,2,1 Int32Array(4) [ 2, 1, 2, 1 ] Int32Array(4) [ 4, 2, 4, 2 ] true
// > false
// > 2 3
// > Uint8Array(4) [ 1, 2, 3, 9 ] Uint8Array(4) [ 9, 2, 1, 3 ] Uint8Array(4) [ 7, 1, 2, 9 ] Uint8Array(3) [ 9, 2, 1 ]
// > 2,1,2,1 Uint8Array(4) [ 2, 1, 2, 1 ] Uint8Array(4) [ 4, 2, 4, 2 ] true
// > false
// > 2 3
// > Float32Array(4) [ 1, 2, 3, 9 ] Float32Array(4) [ 9, 2, 1, 3 ] Float32Array(4) [ 7, 1, 2, 9 ] Float32Array(3) [ 9, 2, 1 ]
// > 2,1,2,1 Float32Array(4) [ 2, 1, 2, 1 ] Float32Array(4) [ 4, 2, 4, 2 ] true
// > false
// > [object Float32Array] is not an integer typed array.
// > BigInt64Array(4) [ 1n, 2n, 3n, 9n ] BigInt64Array(4) [ 9n, 2n, 1n, 3n ] BigInt64Array(4) [ 7n, 1n, 2n, 9n ] BigInt64Array(3) [ 9n, 2n, 1n ]
// > 2,1,2,1 BigInt64Array(4) [ 2n, 1n, 2n, 1n ] BigInt64Array(4) [ 4n, 2n, 4n, 2n ] true
// > false
// > 2n 3n
// > AA
