try {
  setTimeout(() => {}, 1n);
} catch (e) {
  console.log(e.name, e.message);
}
setTimeout(() => console.log('wrap'), 2 ** 32 + 30);
setTimeout(() => console.log('15'), 15);
setTimeout(() => console.log('2^31'), 2 ** 31);

// prints in browser:
// > TypeError Failed to execute 'setTimeout' on 'Window': Cannot convert a BigInt value to a number
// > 2^31
// > 15
// > wrap
