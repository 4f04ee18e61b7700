const ns = await import('node:timers/promises');
console.log(
  Object.keys(ns).includes('setTimeout'),
  { ...ns }.setImmediate !== undefined,
  ns === (await import('timers/promises')),
  ns[Symbol.toStringTag],
);

// prints in node:
// > true true true Module
