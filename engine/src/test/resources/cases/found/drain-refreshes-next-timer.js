const block = (ms) => {
  const end = Date.now() + ms;
  while (Date.now() < end);
};
setTimeout(() => {
  console.log('a');
  process.nextTick(() => {
    b.refresh();
    setImmediate(() => console.log('immediate'));
  });
}, 30);
const b = setTimeout(() => console.log('b'), 30);
block(50);

// prints in node:
// > a
// > b
// > immediate
