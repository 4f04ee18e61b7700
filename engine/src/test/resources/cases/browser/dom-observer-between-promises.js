new MutationObserver(() => console.log('observer')).observe(button, { childList: true, characterData: true, subtree: true });
Promise.resolve().then(() => console.log('before'));
button.textContent = 'Click';
Promise.resolve().then(() => { console.log('after'); button.firstChild.data = 'Again'; }).then(() => console.log('last'));

// prints in browser:
// > before
// > observer
// > after
// > observer
// > last
