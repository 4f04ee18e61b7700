// process.emitWarning: a tick later, the warning goes to stderr and to the `warning` listeners.

/**
 * @param {string | Error} warning
 * @param {string | { type?: string, code?: string }} [options]
 * @param {string} [givenCode]
 */
function emitWarning(warning, options, givenCode) {
  const { type = 'Warning', code = givenCode } = typeof options === 'string' ? { type: options } : (options ?? {});
  const error = typeof warning === 'string' ? Object.assign(new Error(warning), { name: type }, code && { code }) : warning;
  host.tick('emitWarning', () => {
    const process = host.process;
    host.printError(`(node:${process.pid}) ${error.code ? `[${error.code}] ` : ''}${error.name}: ${error.message}`);
    process.emit('warning', error);
  });
}

module.exports = { emitWarning };
