// Strings, numbers and property keys, as they appear inside a printed value.

const ESCAPES = { '\b': '\\b', '\t': '\\t', '\n': '\\n', '\f': '\\f', '\r': '\\r', '\\': '\\\\', "'": "\\'" };
const NEEDS_ESCAPE = /[\0-\x1f\x7f-\x9f\\']|\p{Surrogate}/gu;
const PLAIN_TEXT = /^[ -&(-[\]-~]*$/;
const PLAIN_KEY = /^[a-zA-Z_]\w*$/;
/** A shorter string is never split at its line breaks. */
const LONGEST_UNSPLIT = 16;

/**
 * In the first kind of quote that the text does not hold.
 * @param {string} text
 */
function quote(text) {
  if (PLAIN_TEXT.test(text)) return `'${text}'`;
  const usable = (/** @type {string} */ mark) => !text.includes(mark) && !(mark === '`' && text.includes('${'));
  const mark = ["'", '"', '`'].find(usable) ?? "'";
  const escaped = text.replace(NEEDS_ESCAPE, (character) => {
    if (character === "'" && mark !== "'") return character;
    const code = character.charCodeAt(0).toString(16);
    return ESCAPES[character] ?? (code.length > 2 ? `\\u${code}` : `\\x${code.toUpperCase().padStart(2, '0')}`);
  });
  return mark + escaped + mark;
}

/**
 * @param {number} count
 * @param {string} noun
 */
const plural = (count, noun) => `${count} ${noun}${count > 1 ? 's' : ''}`;

/**
 * @param {string} text
 * @param {import('./inspect').Options} options
 * @param {number} indent
 */
function showString(text, { maxStringLength, breakLength, compact }, indent) {
  if (text.length <= Math.min(LONGEST_UNSPLIT, maxStringLength)) return quote(text);
  const kept = text.slice(0, maxStringLength);
  const more = kept.length < text.length ? `... ${plural(text.length - kept.length, 'more character')}` : '';
  const long = compact !== true && kept.length > breakLength - indent - 4;
  const parts = long ? kept.split(/(?<=\n)/) : [kept];
  return parts.map(quote).join(` +\n${' '.repeat(indent + 2)}`) + more;
}

/**
 * Any primitive, with a string left bare.
 * @param {unknown} value
 */
function plain(value) {
  if (typeof value === 'bigint') return `${value}n`;
  return Object.is(value, -0) ? '-0' : String(value);
}

/**
 * @param {string | symbol} key
 * @param {boolean} enumerable
 */
function showKey(key, enumerable) {
  const bare = typeof key === 'symbol' || PLAIN_KEY.test(key);
  const text = typeof key === 'symbol' ? String(key).replaceAll('\n', '\\n') : key;
  if (!enumerable) return `[${text}]`;
  if (key === '__proto__') return "['__proto__']";
  return bare ? text : quote(text);
}

module.exports = { plain, plural, showKey, showString };
