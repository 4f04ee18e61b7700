// @rule mutation-batch
// @level 3
// @runtime browser
const box = document.querySelector('#inner');
new MutationObserver((records) => {
  console.log('check', records.length);
  if (box.getAttribute('lang') === 'EN') {
    box.setAttribute('lang', 'en');
  }
}).observe(box, { attributes: true });
setTimeout(() => console.log('publish'), 0);
box.setAttribute('lang', 'DE');
queueMicrotask(() => console.log('spell'));
box.setAttribute('lang', 'EN');
