// @click #inner
const outer = document.querySelector('.outer');
const inner = document.querySelector('.inner');
new MutationObserver(() => console.log('observer')).observe(outer, { attributes: true });
function handle(event) {
  console.log('listener', event.currentTarget.id);
  setTimeout(() => console.log('timer'), 0);
  Promise.resolve().then(() => console.log('then'));
  outer.dataset.turn = event.currentTarget.id;
}
inner.addEventListener('click', handle);
outer.addEventListener('click', handle);

// prints in browser:
// > listener inner
// > then
// > observer
// > listener outer
// > then
// > observer
// > timer
// > timer
