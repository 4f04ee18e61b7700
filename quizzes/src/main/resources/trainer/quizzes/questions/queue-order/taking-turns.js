// @rule queue-order
// @level 2
for (const word of ['wasp', 'worm']) {
  Promise.resolve()
    .then(() => console.log(word));
  queueMicrotask(() => console.log('flea'));
}
console.log('gnat');
