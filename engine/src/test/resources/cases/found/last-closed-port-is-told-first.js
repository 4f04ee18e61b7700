// Close callbacks run last in, first out. A port closed by one of them waits for the next turn.
const [a, b, c] = ['a', 'b', 'c'].map((name) => {
  const { port1 } = new MessageChannel();
  return port1.on('close', () => console.log(name));
});
b.on('close', () => c.close());
a.close();
b.close();

// prints in node:
// > b
// > a
// > c
