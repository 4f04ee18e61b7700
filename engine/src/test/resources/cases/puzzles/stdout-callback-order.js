process.stdout.write('a\n', () => console.log('cb1'));
process.nextTick(() => console.log('tick'));
process.stdout.write('b\n', () => console.log('cb2'));
Promise.resolve().then(() => console.log('p'));

// prints in node:
// > a
// > b
// > cb1
// > tick
// > cb2
// > p
