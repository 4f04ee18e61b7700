// @rule link-by-link
// @level 3
function spell(words) {
  let chain = Promise.resolve();
  for (const word of words) {
    chain = chain.then(() => console.log(word));
  }
}
spell(['grape', 'lime', 'melon']);
queueMicrotask(() => spell(['mango', 'date']));
spell(['lemon']);
