// @rule mutation-batch
// @level 2
// @runtime browser
const box = document.querySelector('#inner');
new MutationObserver(() => {
  console.log('measure');
}).observe(box, { attributes: true });
queueMicrotask(() => console.log('store'));
box.setAttribute('title', 'Inbox');
queueMicrotask(() => console.log('badge'));
box.setAttribute('title', 'Inbox (1)');
console.log('mail');
