// One console call's text: the first argument's % placeholders filled in, then the rest after spaces.
const { inspect } = require('console/inspect');
const { plain } = require('console/primitives');

const BUILT_IN = /^function \w+\(\) \{ \[native code\] \}$|^function \[Symbol\.\w+\]/;

/**
 * Whether the snippet has said how an object becomes a string.
 * @param {any} value
 */
const hasOwnText = (value) =>
  [value.toString, value[Symbol.toPrimitive]].some(
    (method) => typeof method === 'function' && !BUILT_IN.test(Function.prototype.toString.call(method)),
  );

/** @param {unknown} value */
function asString(value) {
  if (typeof value !== 'object' || value === null) return plain(value);
  return hasOwnText(value) ? String(value) : inspect(value, { depth: 0 });
}

/** @param {unknown} value */
function asJson(value) {
  try {
    return String(JSON.stringify(value));
  } catch (error) {
    if (error instanceof TypeError && /circular/i.test(error.message)) return '[Circular]';
    throw error;
  }
}

/**
 * @param {(value: any) => number} convert
 * @returns {(value: unknown) => string}
 */
const asNumber = (convert) => (value) => (typeof value === 'symbol' ? 'NaN' : plain(convert(value)));

/** @type {Record<string, (value: unknown) => string>} */
const PLACEHOLDERS = {
  s: asString,
  d: asNumber((value) => (typeof value === 'bigint' ? value : Number(value))),
  i: asNumber((value) => (typeof value === 'bigint' ? value : parseInt(value))),
  f: asNumber(parseFloat),
  j: asJson,
  o: (value) => inspect(value, { showHidden: true, depth: 4 }),
  O: (value) => inspect(value),
  c: () => '',
};

/** @param {unknown[]} values */
function format(...values) {
  const [first, ...rest] = values;
  const show = (/** @type {unknown} */ value) => (typeof value === 'string' ? value : inspect(value));
  if (typeof first !== 'string' || rest.length === 0) return values.map(show).join(' ');
  const filled = first.replace(/%([%sdifjoOc])/g, (placeholder, letter) => {
    if (letter === '%') return '%';
    return rest.length > 0 ? PLACEHOLDERS[letter](rest.shift()) : placeholder;
  });
  return [filled, ...rest.map(show)].join(' ');
}

module.exports = { format };
