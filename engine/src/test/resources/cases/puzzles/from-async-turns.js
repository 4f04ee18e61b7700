let turn = 0;
(function count() {
  if (++turn < 30) queueMicrotask(count);
})();
async function* two() {
  yield 1;
  yield 2;
}
Array.fromAsync([1, Promise.resolve(2)]).then((all) => console.log('sync', all, turn));
Array.fromAsync(two(), (n, i) => n * 10 + i).then((all) => console.log('async', all, turn));
Array.fromAsync({ length: 2, 0: 'a' }).then((all) => console.log('like', all, turn));

// prints in node:
// > like [ 'a', undefined ] 4
// > sync [ 1, 2 ] 8
// > async [ 10, 21 ] 9
