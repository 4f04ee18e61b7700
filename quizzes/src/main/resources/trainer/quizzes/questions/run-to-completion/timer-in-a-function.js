// @rule run-to-completion
// @level 1
function brew() {
  setTimeout(() => console.log('birch'), 0);
  console.log('larch');
}
console.log('oak');
brew();
console.log('pine');
