const block = (ms) => {
  const end = Date.now() + ms;
  while (Date.now() < end);
};
clearTimeout(setTimeout(() => console.log('never'), 40).unref());
setTimeout(() => {
  setTimeout(() => console.log('40'), 40);
  setTimeout(() => console.log('10'), 10);
  block(70);
}, 80);

// prints in node:
// > 10
// > 40
