// @rule mutation-batch
// @level 1
// @runtime browser
const list = document.querySelector('#inner');
new MutationObserver((records) => {
  console.log('added', records.length);
}).observe(list, { childList: true });
for (const item of ['milk', 'eggs', 'rice']) {
  list.appendChild(document.createElement('p'));
  console.log(item);
}
