setTimeout(() => {
  window.addEventListener('load', () => console.log('never'));
  console.log(document.readyState);
}, 100);

// prints in browser:
// > complete
