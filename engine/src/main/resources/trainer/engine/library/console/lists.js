// The entries of arrays and collections, up to the limit on how many are printed.
const { plural } = require('console/primitives');

/**
 * @param {string} key
 * @param {number} length
 */
const isIndex = (key, length) => Number(key) < length && String(Number(key) >>> 0) === key;

/** @param {object} value */
const isList = (value) => Array.isArray(value) || (ArrayBuffer.isView(value) && !(value instanceof DataView));

/** @param {number} count */
const more = (count) => (count > 0 ? [`... ${plural(count, 'more item')}`] : []);

/**
 * A run of holes is one entry.
 * @param {ArrayLike<unknown>} array
 * @param {import('./inspect').Printer} printer
 */
function arrayEntries(array, printer) {
  const entries = [];
  /** @type {number[] | undefined} */
  let filled;
  let index = 0;
  while (index < array.length && entries.length < printer.options.maxArrayLength) {
    if (Object.hasOwn(array, index)) {
      entries.push(printer.valueAt(array, index++));
      continue;
    }
    filled ??= Object.keys(array).filter((key) => isIndex(key, array.length)).map(Number);
    const next = filled.find((each) => each > index) ?? array.length;
    entries.push(`<${plural(next - index, 'empty item')}>`);
    index = next;
  }
  return [...entries, ...more(array.length - index)];
}

/**
 * @template T
 * @param {Iterable<T>} items
 * @param {number} size
 * @param {import('./inspect').Printer} printer
 * @param {(item: T) => string} [show]
 */
function collectionEntries(items, size, printer, show = (item) => printer.child(item)) {
  const entries = [];
  for (const item of items) {
    if (entries.length >= printer.options.maxArrayLength) break;
    entries.push(show(item));
  }
  return [...entries, ...more(size - entries.length)];
}

/**
 * @param {ArrayBufferLike} buffer
 * @param {number} limit
 */
function bytesEntry(buffer, limit) {
  if (/** @type {any} */ (buffer).detached) return '(detached)';
  const shown = Array.from(new Uint8Array(buffer).subarray(0, limit), (byte) => byte.toString(16).padStart(2, '0'));
  const left = buffer.byteLength - shown.length;
  return `[Uint8Contents]: <${shown.join(' ')}${left > 0 ? ` ... ${plural(left, 'more byte')}` : ''}>`;
}

module.exports = { arrayEntries, bytesEntry, collectionEntries, isIndex, isList };
