const block = (ms) => {
  const end = Date.now() + ms;
  while (Date.now() < end);
};
const early = setTimeout(() => console.log('20, refreshed'), 20);
setTimeout(() => console.log('40'), 40);
block(50);
early.refresh();
block(50);

// prints in node:
// > 20, refreshed
// > 40
