// @rule mutation-batch
// @level 3
// @runtime browser
function watch(id, label) {
  const box = document.getElementById(id);
  new MutationObserver(() => {
    queueMicrotask(() => console.log('flush'));
    console.log(label);
  }).observe(box, { attributes: true });
  return box;
}
const outer = watch('outer', 'theme');
const inner = watch('inner', 'layout');
outer.setAttribute('class', 'dark');
queueMicrotask(() => console.log('prefs'));
inner.setAttribute('class', 'wide');
