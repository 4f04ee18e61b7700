// @rule run-to-completion
// @level 3
function dive(depth) {
  if (depth === 0) {
    setTimeout(() => console.log('lynx'), 0);
    return;
  }
  console.log('mole');
  dive(depth - 1);
  console.log('otter');
}
dive(2);
console.log('moose');
