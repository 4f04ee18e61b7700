const block = (ms) => {
  const end = Date.now() + ms;
  while (Date.now() < end);
};
const a = setTimeout(() => console.log('no'), 20).unref();
setTimeout(() => console.log('40'), 40);
clearTimeout(a);
block(50);
setTimeout(() => console.log('20'), 20);
block(50);

// prints in node:
// > 20
// > 40
