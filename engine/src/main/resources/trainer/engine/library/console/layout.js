// Whether a value's entries go on one line, in columns, or one to a row.
const { filler, width } = require('console/width');

/** A list of this many entries or fewer never forms columns. */
const FEW_ENTRIES = 6;
const MOST_COLUMNS = 15;
/** A character is about this many times as tall as it is wide. */
const ASPECT = 2.5;
const SEPARATOR = ', ';
/** Room left on a line for a key in front of the value. */
const MARGIN = 10;

/**
 * @typedef {object} Block
 * @property {string} label what comes first: a function's name, an error's message, a mark for references
 * @property {string} open the bracket, after any class name
 * @property {string} close
 * @property {string[]} entries
 * @property {boolean} tall whether it may not go on one line
 * @property {ArrayLike<unknown>} [list] the array whose entries these are
 */

/**
 * @param {Block} block
 * @param {import('./inspect').Options} options
 * @param {number} indent
 */
function layOut({ label, open, close, entries, tall, list }, options, indent) {
  const head = label && `${label} `;
  const rows = (list && columns(entries, list, options, indent)) ?? entries;
  if (rows === entries && !tall) {
    const line = `${head}${open} ${entries.join(SEPARATOR)} ${close}`;
    const length = entries.reduce((sum, entry) => sum + entry.length + SEPARATOR.length, label.length + open.length);
    if (indent + length + MARGIN <= options.breakLength && !line.includes('\n')) return line;
  }
  const newRow = `\n${' '.repeat(indent)}`;
  return `${head}${open}${newRow}  ${rows.join(`,${newRow}  `)}${newRow}${close}`;
}

/**
 * The rows of a long list of short entries, with numbers aligned right. Undefined for any other list.
 * @param {string[]} entries
 * @param {ArrayLike<unknown>} list
 * @param {import('./inspect').Options} options
 * @param {number} indent
 */
function columns(entries, list, options, indent) {
  if (entries.length <= FEW_ENTRIES || typeof options.compact !== 'number') return undefined;
  // The note on how many more there are gets a row of its own.
  const cells = entries.length > options.maxArrayLength ? entries.slice(0, -1) : entries;
  const widths = cells.map(width);
  const count = columnCount(widths, entries.length, options, indent);
  if (count <= 1) return undefined;

  const columnWidths = new Array(count).fill(0);
  widths.forEach((each, index) => (columnWidths[index % count] = Math.max(columnWidths[index % count], each)));
  const numeric = entries.every((_, index) => typeof list[index] === 'number' || typeof list[index] === 'bigint');
  const rows = [];
  for (let first = 0; first < cells.length; first += count) {
    const row = cells.slice(first, first + count).map((cell, column, all) => {
      const spaces = filler(cell, columnWidths[column]);
      const last = column === all.length - 1;
      if (numeric) return spaces + cell + (last ? '' : SEPARATOR);
      return last ? cell : cell + SEPARATOR + spaces;
    });
    rows.push(row.join(''));
  }
  return [...rows, ...entries.slice(cells.length)];
}

/**
 * Enough columns to make the list look about square, if its entries are short and much alike.
 * @param {number[]} widths
 * @param {number} entryCount
 * @param {import('./inspect').Options} options
 * @param {number} indent
 */
function columnCount(widths, entryCount, { breakLength, compact }, indent) {
  const widest = widths.reduce((most, each) => Math.max(most, each), 0) + SEPARATOR.length;
  const total = widths.reduce((sum, each) => sum + each + SEPARATOR.length, 0);
  const alike = total / widest > 5 || widest <= 8;
  if (widest * 3 + indent >= breakLength || !alike) return 1;
  const typical = Math.max(widest - 3 - Math.sqrt(widest - total / entryCount), 1);
  const square = Math.round(Math.sqrt(ASPECT * typical * widths.length) / typical);
  return Math.min(square, Math.floor((breakLength - indent) / widest), Number(compact) * 4, MOST_COLUMNS);
}

module.exports = { layOut };
