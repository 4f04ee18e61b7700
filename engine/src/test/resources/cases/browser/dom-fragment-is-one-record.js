new MutationObserver((records) => console.log(records.map((each) => each.addedNodes.length).join())).observe(inner, { childList: true });
const fragment = document.createDocumentFragment();
for (const text of ['a', 'b', 'c']) fragment.append(text);
inner.append(fragment);
inner.insertAdjacentHTML('beforeend', '<p>d</p>');
inner.innerHTML = '<b>x</b><i>y</i>';
console.log(inner.textContent);

// prints in browser:
// > xy
// > 3,1,2
