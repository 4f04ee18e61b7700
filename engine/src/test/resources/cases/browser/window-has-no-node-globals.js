console.log(typeof process, typeof setImmediate, typeof require, typeof global, typeof Buffer, typeof module);
for (const use of [() => process.nextTick, () => setImmediate, () => __dirname]) {
  try { use(); } catch (error) { console.log(error.name, error.message); }
}
console.log(typeof window, typeof document, typeof MutationObserver, typeof requestIdleCallback, self === window);

// prints in browser:
// > undefined undefined undefined undefined undefined undefined
// > ReferenceError process is not defined
// > ReferenceError setImmediate is not defined
// > ReferenceError __dirname is not defined
// > object object function function true
