const outer = document.getElementById('outer'),
  inner = outer.firstElementChild,
  button = inner.lastElementChild;
new MutationObserver((records) => {
  console.log(records.map((record) => `${record.type} ${record.target.id}`).join());
  button.setAttribute('late', '');
}).observe(outer, { attributes: true, childList: true, subtree: true });
inner.remove();
button.setAttribute('a', '');
button.remove();
button.setAttribute('b', '');

// prints in browser:
// > childList outer,attributes button,childList inner,attributes button
