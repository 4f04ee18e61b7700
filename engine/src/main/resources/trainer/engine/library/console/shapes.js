// What each kind of object shows besides its own properties.
const { errorShape } = require('console/errors');
const { arrayEntries, bytesEntry, collectionEntries, isIndex, isList } = require('console/lists');
const { title } = require('console/names');
const { plain, showString } = require('console/primitives');

/**
 * @typedef {object} Subject
 * @property {any} value
 * @property {string} kind what the engine knows it to be, whatever its prototype says
 * @property {string | null} name its class, or null without a prototype
 * @property {string} tag
 * @property {(string | symbol)[]} keys the own properties to print
 *
 * @typedef {object} Shape
 * @property {string} [alone] its whole text when it has no properties, which otherwise comes before them
 * @property {string} [head] what comes before its brackets
 * @property {() => string[]} [entries] what comes before its properties
 * @property {(string | symbol)[]} [keys] instead of the subject's
 * @property {boolean} [list] whether its brackets are square
 * @property {boolean} [tall] whether Node would have printed several rows for it
 *
 * @typedef {(subject: Subject, printer: import('./inspect').Printer) => Shape} Shaper
 */

/** @type {Shaper} */
function listShape(subject, printer) {
  const { value, name, tag, keys } = subject;
  return {
    head: name === 'Array' && tag === '' ? '' : title(subject, value.length),
    entries: () => arrayEntries(value, printer),
    keys: keys.filter((key) => typeof key === 'symbol' || !isIndex(key, value.length)),
    list: true,
  };
}

/** @type {Shaper} */
function functionShape({ value, name, tag }) {
  const tagged = tag !== '' && tag !== name ? ` [${tag}]` : '';
  if (/^class[\s{]/.test(Function.prototype.toString.call(value))) {
    const parent = name === null ? '[null prototype]' : Object.getPrototypeOf(value).name;
    const own = (Object.hasOwn(value, 'name') && value.name) || '(anonymous)';
    return { alone: `[class ${String(own)}${tagged}${parent ? ` extends ${String(parent)}` : ''}]` };
  }
  const type = /^(Async)?(Generator)?Function$/.test(name ?? '') ? name : 'Function';
  const own = value.name === '' ? ' (anonymous)' : `: ${String(value.name)}`;
  const subclass = name === null || name === type ? '' : ` ${name}`;
  return { alone: `[${type}${name === null ? ' (null prototype)' : ''}${own}]${subclass}${tagged}` };
}

/** @type {Shaper} */
function boxShape({ value, kind, name, keys }, printer) {
  const inner = { Number, String, Boolean, Symbol, BigInt }[kind].prototype.valueOf.call(value);
  const text = kind === 'String' ? showString(inner, printer.options, printer.indent) : plain(inner);
  return {
    alone: `[${kind}${name === kind ? '' : ` (${name ?? 'null prototype'})`}: ${text}]`,
    keys: keys.filter((key) => typeof key === 'symbol' || !isIndex(key, inner.length)),
  };
}

/**
 * A date or a regular expression, named only if it is of a subclass.
 * @param {Subject} subject
 * @param {string} text
 * @returns {Shape}
 */
const textShape = (subject, text) => ({ alone: title(subject) === subject.kind ? text : `${title(subject)} ${text}` });

/** @type {Shaper} */
function promiseShape(subject, printer) {
  const [state, result] = host.promiseState(subject.value);
  const shown = () => (state === 'rejected' ? `<rejected> ${printer.child(result)}` : printer.child(result));
  return { head: title(subject), entries: () => [state === 'pending' ? '<pending>' : shown()] };
}

/** @type {Shaper} */
function mapShape(subject, printer) {
  const size = Reflect.get(Map.prototype, 'size', subject.value);
  const show = (/** @type {unknown[]} */ [key, item]) => `${printer.child(key)} => ${printer.child(item)}`;
  const items = Map.prototype.entries.call(subject.value);
  return { head: title(subject, size), entries: size ? () => collectionEntries(items, size, printer, show) : undefined };
}

/** @type {Shaper} */
function setShape(subject, printer) {
  const size = Reflect.get(Set.prototype, 'size', subject.value);
  const items = Set.prototype.values.call(subject.value);
  return { head: title(subject, size), entries: size ? () => collectionEntries(items, size, printer) : undefined };
}

/** @type {Shaper} */
function iteratorShape({ value, kind }, printer) {
  const [pairs, ...items] = host.itemsLeft(value);
  return {
    head: `[${pairs ? kind.replace('Iterator', 'Entries') : kind}]`,
    entries: () => collectionEntries(items, items.length, printer),
  };
}

/** @type {Shaper} */
const weakShape = (subject) => ({ head: title(subject), entries: () => ['<items unknown>'] });

/** @type {Shaper} */
const bufferShape = (subject, printer) => ({
  head: title(subject),
  entries: () => [bytesEntry(subject.value, printer.options.maxArrayLength)],
  keys: ['byteLength', ...subject.keys],
});

/** @type {Map<string, Shaper>} */
const SHAPES = new Map(
  Object.entries({
    Promise: promiseShape,
    Map: mapShape,
    Set: setShape,
    'Map Iterator': iteratorShape,
    'Set Iterator': iteratorShape,
    WeakMap: weakShape,
    WeakSet: weakShape,
    Number: boxShape,
    String: boxShape,
    Boolean: boxShape,
    Symbol: boxShape,
    BigInt: boxShape,
    ArrayBuffer: bufferShape,
    SharedArrayBuffer: bufferShape,
    DataView: (subject) => ({ head: title(subject), keys: ['byteLength', 'byteOffset', 'buffer', ...subject.keys] }),
    RegExp: (subject) => textShape(subject, RegExp.prototype.toString.call(subject.value)),
    Date: (subject) => textShape(subject, Date.prototype.toJSON.call(subject.value) ?? 'Invalid Date'),
    Arguments: () => ({ head: '[Arguments]' }),
  }),
);

/** @type {Shaper} */
function shapeOf(subject, printer) {
  const { value, kind, name, tag } = subject;
  if (typeof value === 'function') return functionShape(subject, printer);
  if (isList(value)) return listShape(subject, printer);
  if (value instanceof Error || kind === 'Error') return errorShape(subject, printer);
  return SHAPES.get(kind)?.(subject, printer) ?? { head: name === 'Object' && tag === '' ? '' : title(subject) };
}

module.exports = { shapeOf };
