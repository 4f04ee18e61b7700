// What a Timeout and an Immediate print as. Node shows their insides; the ids and links here are only typical.

/** @type {(name: string, fields: object) => object} */
const named = (name, fields = {}) => Object.assign(new { [name]: class {} }[name](), fields);

/** @param {string} text */
const verbatim = (text) => ({ [Symbol.for('nodejs.util.inspect.custom')]: () => text });

/** @param {number} id */
const context = (id) => ({ [Symbol('asyncId')]: id, [Symbol('triggerId')]: 1, [Symbol('kAsyncContextFrame')]: undefined });

module.exports = {
  Timeout([callback, hasArguments, delay, repeats, start, waiting, destroyed, cleared, referenced, id]) {
    const link = waiting ? verbatim('[TimersList]') : null;
    return named('Timeout', {
      _idleTimeout: cleared ? -1 : delay,
      _idlePrev: link,
      _idleNext: link,
      _idleStart: start,
      _onTimeout: cleared ? undefined : callback,
      _timerArgs: hasArguments && !cleared ? verbatim('[Array]') : undefined,
      _repeat: repeats ? delay : null,
      _destroyed: destroyed,
      [Symbol('refed')]: referenced,
      [Symbol('kHasPrimitive')]: false,
      ...context(id),
    });
  },
  Immediate([callback, given, waiting, referenced]) {
    return named('Immediate', {
      _idleNext: null,
      _idlePrev: null,
      _onImmediate: waiting ? callback : null,
      _argv: given.length ? given : undefined,
      _destroyed: !waiting,
      [Symbol('refed')]: waiting ? referenced : null,
      ...context(2),
    });
  },
};
