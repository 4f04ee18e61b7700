document.addEventListener('readystatechange', () => console.log(document.readyState));
document.addEventListener('DOMContentLoaded', () => {
  console.log('DOMContentLoaded');
  Promise.resolve().then(() => console.log('then'));
  setTimeout(() => console.log('timer from the listener'));
});
window.onload = () => console.log('load');
setTimeout(() => console.log('timer', document.readyState));
console.log('script');

// prints in browser:
// > script
// > interactive
// > DOMContentLoaded
// > then
// > complete
// > load
// > timer complete
// > timer from the listener
// prints in browser:
// > script
// > timer loading
// > interactive
// > DOMContentLoaded
// > then
// > complete
// > load
// > timer from the listener
