// import() of a built-in module.

/** The microtasks that Node's loader takes. */
const HOPS = 11;

/** @param {object} exports */
function namespaceOf(exports) {
  return Object.create(exports, { default: { value: exports, enumerable: true } });
}

/** @param {object} exports */
module.exports = (exports) => new Promise((resolve) => host.afterMicrotasks('import()', HOPS, () => resolve(namespaceOf(exports))));
