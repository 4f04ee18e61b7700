// @click #inner
inner.addEventListener('click', (event) => {
  queueMicrotask(() => console.log('microtask', event.target.id));
  if (event.target === inner) button.click();
  console.log('inner', event.target.id);
});
outer.addEventListener('click', (event) => console.log('outer', event.target.id));

// prints in browser:
// > inner button
// > outer button
// > inner inner
// > microtask inner
// > microtask button
// > outer inner
