// An error prints as in Node, but for the rows of its stack trace.
const { title } = require('console/names');

const FIRST_FRAME = '\n    at ';

/**
 * @param {import('./shapes').Subject} subject
 * @param {import('./inspect').Printer} printer
 * @returns {import('./shapes').Shape}
 */
function errorShape(subject, printer) {
  const { value: error, keys } = subject;
  const stack = typeof error.stack === 'string' && error.stack ? error.stack : Error.prototype.toString.call(error);
  const traced = stack.includes(FIRST_FRAME);
  const heading = traced ? Error.prototype.toString.call(error) : stack;
  const repeats = (/** @type {string | symbol} */ key) =>
    (key === 'name' || key === 'message' || key === 'stack') && (heading + stack).includes(String(error[key]));
  const own = printer.options.showHidden ? keys : keys.filter((key) => !repeats(key));
  const hidden = ['cause', ...(Array.isArray(error.errors) ? ['errors'] : [])];
  const named = withClass(heading, subject);
  return {
    alone: (traced ? named : `[${named}]`).replaceAll('\n', `\n${' '.repeat(printer.indent)}`),
    keys: [...own, ...hidden.filter((key) => key in error && !own.includes(key))],
    tall: traced,
  };
}

/**
 * A subclass that keeps its parent's name is still shown under its own.
 * @param {string} heading
 * @param {import('./shapes').Subject} subject
 */
function withClass(heading, subject) {
  const name = String(subject.value.name ?? 'Error');
  const rest = heading.slice(name.length);
  if (!name.endsWith('Error') || !heading.startsWith(name) || !/^($|[:\n])/.test(rest)) return heading;
  const type = title(subject);
  return (type.includes(name) ? type : `${type} [${name}]`) + rest;
}

module.exports = { errorShape };
