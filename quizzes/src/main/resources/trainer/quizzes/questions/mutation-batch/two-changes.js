// @rule mutation-batch
// @level 1
// @runtime browser
const box = document.querySelector('#inner');
new MutationObserver(() => {
  console.log('restyle');
}).observe(box, { attributes: true });
box.setAttribute('lang', 'fr');
console.log('translate');
box.setAttribute('title', 'Bonjour');
console.log('tooltip');
