const found = (selector) => new Promise((resolve) => {
  const observer = new MutationObserver(() => {
    const element = document.querySelector(selector);
    if (element) { observer.disconnect(); resolve(element); }
  });
  observer.observe(document.body, { childList: true, subtree: true });
});
found('p.late').then((element) => console.log('found', element.textContent));
setTimeout(() => {
  inner.innerHTML += '<p class="late">here</p>';
  Promise.resolve().then(() => console.log('one hop')).then(() => console.log('two hops'));
}, 20);

// prints in browser:
// > one hop
// > found here
// > two hops
