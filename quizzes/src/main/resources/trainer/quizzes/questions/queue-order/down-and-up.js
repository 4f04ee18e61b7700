// @rule queue-order
// @level 3
function visit(words) {
  if (words.length === 0) return;
  const [word, ...rest] = words;
  queueMicrotask(() => console.log(word));
  visit(rest);
  Promise.resolve()
    .then(() => console.log(word + '!'));
}
setTimeout(() => console.log('fig'), 0);
visit(['peach', 'date']);
queueMicrotask(() => console.log('lemon'));
