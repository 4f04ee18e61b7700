// For each byte on standard input, runs the file given until the loop is empty,
// then writes what it printed and "exit CODE".
const fs = require('node:fs');
const { format } = require('node:util');

const file = process.argv[2];
/** @type {string[]} */
let lines = [];
let crashed = false;

/** Alone, a snippet would have ended at its first uncaught error, so what it prints after that does not count. */
function log(/** @type {unknown[]} */ ...values) {
  if (!crashed) lines.push(format(...values));
}

function runNext() {
  if (fs.readSync(0, Buffer.alloc(1)) === 0) process.exit();
  lines = [];
  crashed = false;
  for (const event of ['uncaughtException', 'unhandledRejection', 'rejectionHandled']) process.removeAllListeners(event);
  process.on('uncaughtException', () => (crashed ||= process.listenerCount('uncaughtException') === 1));
  new Function('console', 'require', '__filename', fs.readFileSync(file, 'utf8'))({ log }, require, file);
}

// From a timer, the loop goes on to the poll phase, as it does from a main script.
process.on('beforeExit', () => {
  fs.writeSync(1, [...lines, `exit ${crashed ? 1 : 0}\n`].join('\n'));
  setTimeout(runNext);
});
setTimeout(runNext);
