// @rule mutation-batch
// @level 2
// @runtime browser
const box = document.querySelector('#inner');
new MutationObserver((records) => {
  console.log('changes', records.length);
}).observe(box, { attributes: true });
async function load() {
  box.setAttribute('class', 'busy');
  box.setAttribute('title', 'Loading');
  console.log('request');
  await null;
  box.setAttribute('class', 'idle');
  console.log('reply');
}
load();
