// @rule drain-extends
// @level 3
function grow([name, ...children]) {
  queueMicrotask(() => {
    children.forEach(grow);
    console.log(name);
  });
}
setTimeout(() => console.log('dune'), 0);
grow([
  'marsh',
  ['moor', ['bay']],
  ['reef'],
]);
grow(['glen']);
