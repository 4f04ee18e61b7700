// @rule run-to-completion
// @level 2
setTimeout(() => console.log('jade'), 0);
['mauve', 'coral'].forEach((word) => {
  console.log(word);
});
console.log('slate');
