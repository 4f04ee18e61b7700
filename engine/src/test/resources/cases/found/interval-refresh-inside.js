const block = (ms) => {
  const end = Date.now() + ms;
  while (Date.now() < end);
};
let n = 0;
const i = setInterval(() => {
  console.log('beat', ++n);
  if (n === 1) {
    block(40);
    i.refresh();
  } else clearInterval(i);
}, 60);
setTimeout(() => console.log('140'), 140);

// prints in node:
// > beat 1
// > beat 2
// > 140
