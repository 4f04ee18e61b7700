const t = setTimeout(() => console.log('fired'), 1);
const id = +t;
setTimeout(() => {
  clearTimeout(id);
  t.refresh();
}, 30);

// prints in node:
// > fired
// > fired
