// Prints any value as Node's util.inspect does, without colours.
const { layOut } = require('console/layout');
const { isList } = require('console/lists');
const { className, tagOf, title } = require('console/names');
const { plain, showKey, showString } = require('console/primitives');
const { shapeOf } = require('console/shapes');

const CUSTOM = Symbol.for('nodejs.util.inspect.custom');

/**
 * @typedef {object} Options
 * @property {number} depth how many levels below the value are opened
 * @property {number} breakLength
 * @property {number | boolean} compact how many of the innermost levels may share a line
 * @property {number} maxArrayLength
 * @property {number} maxStringLength
 * @property {boolean} showHidden
 * @property {boolean} sorted
 * @property {boolean} customInspect
 */

/** @type {Options} */
const DEFAULTS = {
  depth: 2,
  breakLength: 80,
  compact: 3,
  maxArrayLength: 100,
  maxStringLength: 10_000,
  showHidden: false,
  sorted: false,
  customInspect: true,
};

/** One walk over one value. */
class Printer {
  /** @type {object[]} The objects that are being printed, outermost first. */
  #open = [];
  /** @type {Map<object, number>} Those that turned out to hold themselves. */
  #circular = new Map();
  #levelLastOpened = 0;
  #tallValues = 0;

  /** @param {Options} options */
  constructor(options) {
    this.options = options;
  }

  get indent() {
    return this.#open.length * 2;
  }

  /**
   * A value inside the objects that are open.
   * @param {any} value
   * @returns {string}
   */
  child(value) {
    if (typeof value === 'string') return showString(value, this.options, this.indent);
    if (Object(value) !== value) return plain(value);
    let target = value;
    while (host.proxyTarget(target)) target = host.proxyTarget(target);
    if (host.proxyTarget(target) === null) return '<Revoked Proxy>';
    const custom = this.#custom(target, value);
    if (custom !== undefined) return custom;
    if (!this.#open.includes(target)) return this.#object(target);
    if (!this.#circular.has(target)) this.#circular.set(target, this.#circular.size + 1);
    return `[Circular *${this.#circular.get(target)}]`;
  }

  /**
   * A property's value. Printing calls none of the object's own getters.
   * @param {any} holder
   * @param {PropertyKey} key
   */
  valueAt(holder, key) {
    const { value, get, set } = Object.getOwnPropertyDescriptor(holder, key) ?? { value: holder[key] };
    if (get) return set ? '[Getter/Setter]' : '[Getter]';
    return set ? '[Setter]' : this.child(value);
  }

  /**
   * @param {any} target
   * @param {object} receiver
   */
  #custom(target, receiver) {
    const hook = this.options.customInspect && target[CUSTOM];
    if (typeof hook !== 'function' || hook === inspect || target.constructor?.prototype === target) return undefined;
    const depth = this.options.depth - this.#open.length;
    const result = hook.call(receiver, depth, { ...this.options, depth, stylize: String }, inspect);
    if (result === receiver) return undefined;
    if (typeof result !== 'string') return this.child(result);
    return result.replaceAll('\n', `\n${' '.repeat(this.indent)}`);
  }

  /** @param {object} value */
  #object(value) {
    const subject = this.#describe(value);
    const shape = shapeOf(subject, this);
    const { alone, head = '', keys = subject.keys } = shape;
    const empty = keys.length === 0 && (shape.list ? subject.value.length === 0 : !shape.entries);
    const level = this.#open.length;
    if (!empty && level > this.options.depth) {
      if (subject.kind === 'RegExp') return alone;
      return subject.name === null ? title(subject) : `[${title(subject)}]`;
    }
    const tallBefore = this.#tallValues;
    if (shape.tall) this.#tallValues++;
    const open = (head && `${head} `) + (shape.list ? '[' : '{');
    const close = shape.list ? ']' : '}';
    if (empty) return alone ?? open + close;

    this.#levelLastOpened = level;
    this.#open.push(value);
    const entries = this.#entries(value, shape, keys);
    this.#open.pop();

    const { compact } = this.options;
    const deep = compact !== true && this.#levelLastOpened - level >= Number(compact);
    const reference = this.#circular.has(value) ? `<ref *${this.#circular.get(value)}>` : '';
    const label = reference && alone ? `${reference} ${alone}` : reference + (alone ?? '');
    const tall = deep || this.#tallValues > tallBefore;
    const list = shape.list ? subject.value : undefined;
    return layOut({ label, open, close, entries, tall, list }, this.options, this.indent);
  }

  /**
   * @param {object} value
   * @returns {import('./shapes').Subject}
   */
  #describe(value) {
    const { showHidden } = this.options;
    const keys = isList(value) ? host.namedKeys(value) : Reflect.ownKeys(value);
    return {
      value,
      kind: host.classOf(value),
      name: className(value, (prototype) => inspect(prototype, { depth: -1, customInspect: false })),
      tag: tagOf(value, showHidden),
      keys: keys.filter((key) => showHidden || isEnumerable(value, key)),
    };
  }

  /**
   * @param {object} value
   * @param {import('./shapes').Shape} shape
   * @param {(string | symbol)[]} keys
   */
  #entries(value, shape, keys) {
    const entries = shape.entries?.() ?? [];
    const properties = keys.map((key) => `${showKey(key, isEnumerable(value, key))}: ${this.valueAt(value, key)}`);
    if (!this.options.sorted) return [...entries, ...properties];
    return shape.list ? [...entries, ...properties.sort()] : [...entries, ...properties].sort();
  }
}

/**
 * @param {object} value
 * @param {PropertyKey} key
 */
const isEnumerable = (value, key) => Object.prototype.propertyIsEnumerable.call(value, key);

/**
 * @param {unknown} value
 * @param {Partial<Options> | boolean} [given] options, or showHidden in the older form of the call
 * @param {number | null} [depth] in that older form
 */
function inspect(value, given, depth) {
  if (given === undefined && depth === undefined) return new Printer(DEFAULTS).child(value);
  const asked = typeof given === 'boolean' ? { showHidden: given, depth } : { depth, ...given };
  const options = { ...DEFAULTS };
  for (const [name, setting] of Object.entries(asked)) {
    if (setting !== undefined) options[name] = setting === null && typeof DEFAULTS[name] === 'number' ? Infinity : setting;
  }
  return new Printer(options).child(value);
}
inspect.custom = CUSTOM;

module.exports = { inspect };
