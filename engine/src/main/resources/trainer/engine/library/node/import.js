// import() of a built-in module.

/** The microtasks that Node's loader takes. */
const HOPS = 11;

/** @type {Map<object, object>} */
const namespaces = new Map();

/**
 * It inherits from the exports, so that a member that is not simulated is still refused by name.
 * @param {object} exports
 */
function namespaceOf(exports) {
  if (!namespaces.has(exports)) {
    const members = Object.getOwnPropertyDescriptors({ ...exports, default: exports });
    namespaces.set(exports, Object.create(exports, { ...members, [Symbol.toStringTag]: { value: 'Module' } }));
  }
  return namespaces.get(exports);
}

/** @param {object} exports */
module.exports = (exports) => new Promise((resolve) => host.afterMicrotasks('import()', HOPS, () => resolve(namespaceOf(exports))));
