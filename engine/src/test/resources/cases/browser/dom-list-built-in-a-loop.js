const list = document.createElement('ul');
document.body.appendChild(list);
new MutationObserver((records) => console.log('records', records.length, list.children.length)).observe(list, { childList: true });
for (let i = 0; i < 3; i++) {
  const item = document.createElement('li');
  item.innerText = `item ${i}`;
  list.appendChild(item);
}
Promise.resolve().then(() => list.firstChild.remove());
setTimeout(() => console.log(list.innerHTML));

// prints in browser:
// > records 3 3
// > records 1 2
// > <li>item 1</li><li>item 2</li>
