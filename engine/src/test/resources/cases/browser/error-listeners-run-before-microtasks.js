addEventListener('error', (e) => {
  console.log('one', e.message);
  queueMicrotask(() => console.log('m1'));
  throw new Error('again');
});
addEventListener('error', (e) => console.log('two', e.message));
setTimeout(() => {
  queueMicrotask(() => console.log('m0'));
  throw new Error('x');
});
setTimeout(() => {
  throw 'text';
});
setTimeout(() => {
  throw { a: 1 };
});
queueMicrotask(() => console.log('script m'));
throw new TypeError('s');

// prints in browser:
// > one Uncaught TypeError: s
// > two Uncaught TypeError: s
// > script m
// > m1
// > one Uncaught Error: x
// > two Uncaught Error: x
// > m0
// > m1
// > one Uncaught text
// > two Uncaught text
// > m1
// > one Uncaught [object Object]
// > two Uncaught [object Object]
// > m1
