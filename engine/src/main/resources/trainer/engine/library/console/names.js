// What a printed object is called: its class, and its Symbol.toStringTag where that says something more.

/**
 * The nearest named class that the object is an instance of, or null if it has no prototype.
 * @param {object} value
 * @param {(prototype: object) => string} brief describes a prototype that belongs to no class
 * @returns {string | null}
 */
function className(value, brief) {
  for (let holder = value; holder !== null; holder = Object.getPrototypeOf(holder)) {
    const type = Object.getOwnPropertyDescriptor(holder, 'constructor')?.value;
    if (typeof type === 'function' && type.name !== '' && isInstance(value, type)) return String(type.name);
  }
  const prototype = Object.getPrototypeOf(value);
  return prototype === null ? null : `${host.classOf(value)} <${className(prototype, brief) ?? brief(prototype)}>`;
}

/**
 * @param {object} value
 * @param {Function} type
 */
function isInstance(value, type) {
  try {
    return value instanceof type;
  } catch {
    // An arrow function has no prototype to look for.
    return false;
  }
}

/**
 * The tag, or empty if there is none or it will be printed as a property anyway.
 * @param {any} value
 * @param {boolean} showHidden
 */
function tagOf(value, showHidden) {
  const tag = value[Symbol.toStringTag];
  const own = Object.getOwnPropertyDescriptor(value, Symbol.toStringTag);
  return typeof tag !== 'string' || (own && (showHidden || own.enumerable)) ? '' : tag;
}

/**
 * `Map(2)`, `Cache(2) [Map]` or `[Object: null prototype]`.
 * @param {import('./shapes').Subject} subject
 * @param {number} [size]
 */
function title({ name, tag, kind }, size) {
  const sized = size === undefined ? '' : `(${size})`;
  const text = name === null ? `[${kind}${sized}: null prototype]` : name + sized;
  return tag === '' || tag === (name ?? kind) ? text : `${text} [${tag}]`;
}

module.exports = { className, tagOf, title };
