// @rule late-reads
// @level 2
const show = (page) => console.log(page);
let page = 'home';
setTimeout(() => show(page), 0);
setTimeout(show, 0, page);
queueMicrotask(() => {
  show(page);
  page = 'cart';
});
page = 'search';
