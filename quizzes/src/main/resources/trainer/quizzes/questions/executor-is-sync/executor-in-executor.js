// @rule executor-is-sync
// @level 2
queueMicrotask(() => console.log('drum'));
new Promise((outer) => {
  new Promise((inner) => {
    inner();
    console.log('lute');
  });
  outer();
  console.log('banjo');
});
console.log('flute');
