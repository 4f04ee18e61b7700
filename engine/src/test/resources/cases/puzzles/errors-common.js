const tries = [
  () => null.x,
  () => {
    const c = 1;
    c = 2;
  },
  () => ({}).f(),
  () => missing,
  () => {
    let [a] = 1;
  },
  () => new Array(-1),
  () => JSON.parse('{'),
  function r() {
    r();
  },
];
for (const attempt of tries)
  try {
    attempt();
  } catch (error) {
    console.log(`${error}`);
  }

// prints in node:
// > TypeError: Cannot read properties of null (reading 'x')
// > TypeError: Assignment to constant variable.
// > TypeError: {}.f is not a function
// > ReferenceError: missing is not defined
// > TypeError: 1 is not iterable
// > RangeError: Invalid array length
// > SyntaxError: Expected property name or '}' in JSON at position 1 (line 1 column 2)
// > RangeError: Maximum call stack size exceeded
