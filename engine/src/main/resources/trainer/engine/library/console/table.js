// The text of console.table.
const { inspect } = require('console/inspect');
const { filler, width } = require('console/width');

/** @param {unknown} value */
function cell(value) {
  const crowded = typeof value === 'object' && value !== null && !Array.isArray(value) && Object.keys(value).length > 2;
  return inspect(value, { depth: crowded ? -1 : 0, maxArrayLength: 3, breakLength: Infinity });
}

/**
 * The heading, then a row for each entry.
 * @param {any} data
 * @param {string[]} [wanted] the columns to show
 * @returns {string[][]}
 */
function rowsOf(data, wanted) {
  if (/^(Map|Set)( Iterator)?$/.test(host.classOf(data))) return collectionRows(data);
  const records = Object.entries(data);
  const isRecord = (/** @type {unknown} */ item) => Object(item) === item;
  const named = wanted ?? records.flatMap(([, item]) => (isRecord(item) ? Object.keys(item) : []));
  // An object's keys put the numbered columns first, as Node does.
  const columns = records.length ? Object.keys(Object.fromEntries(named.map((key) => [key, true]))) : [];
  const bare = !wanted && records.some(([, item]) => !isRecord(item));
  const rows = records.map(([index, item]) => [
    index,
    ...columns.map((key) => (isRecord(item) && Object.hasOwn(item, key) ? cell(item[key]) : '')),
    ...(bare ? [isRecord(item) ? '' : cell(item)] : []),
  ]);
  return [['(index)', ...columns, ...(bare ? ['Values'] : [])], ...rows];
}

/** @param {any} data */
function collectionRows(data) {
  const kind = host.classOf(data);
  const [pairs, ...items] = kind.endsWith('Iterator') ? host.itemsLeft(data) : [kind === 'Map', ...data];
  const rows = items.map((item, index) => [String(index), ...(pairs ? item : [item]).map(cell)]);
  return [['(iteration index)', ...(pairs ? ['Key'] : []), 'Values'], ...rows];
}

/**
 * @param {object} data
 * @param {string[]} [wanted]
 */
function drawTable(data, wanted) {
  const rows = rowsOf(data, wanted);
  const widths = rows[0].map((_, column) => rows.reduce((most, row) => Math.max(most, width(row[column])), 0));
  const rule = (/** @type {string} */ [left, cross, right]) =>
    left + widths.map((each) => '─'.repeat(each + 2)).join(cross) + right;
  const [heading, ...body] = rows.map(
    (row) => `│ ${row.map((text, column) => text + filler(text, widths[column])).join(' │ ')} │`,
  );
  return [rule('┌┬┐'), heading, rule('├┼┤'), ...body, rule('└┴┘')].join('\n');
}

module.exports = { drawTable };
