const timer = setTimeout(() => console.log('never'), 5);
console.log(
  typeof timer[Symbol.toPrimitive](),
  typeof timer.valueOf(),
  timer.toString(),
  `${timer}` === String(+timer),
);
clearTimeout(timer[Symbol.toPrimitive]());

// prints in node:
// > number object [object Object] true
