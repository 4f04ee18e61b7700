for (const delay of [2 ** 31, -5, NaN, '1', null, Infinity, 1.9])
  setTimeout(() => console.log(String(delay)), delay);

// prints in node:
// > 2147483648
// > -5
// > NaN
// > 1
// > null
// > Infinity
// > 1.9
