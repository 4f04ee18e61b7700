process.on('uncaughtException', (error) => console.log(error.message));
let n = 0;
const id = setInterval(() => {
  if (++n === 3) clearInterval(id);
  throw new Error(`beat ${n}`);
}, 5);

// prints in node:
// > beat 1
// > beat 2
// > beat 3
