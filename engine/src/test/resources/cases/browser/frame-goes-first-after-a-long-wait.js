const block = (ms) => {
  const end = Date.now() + ms;
  while (Date.now() < end);
};
requestAnimationFrame(() => {
  setTimeout(() => {
    console.log('a');
    block(130);
  });
  setTimeout(() => console.log('b'));
  requestAnimationFrame(() => console.log('frame'));
});

// prints in browser:
// > a
// > frame
// > b
