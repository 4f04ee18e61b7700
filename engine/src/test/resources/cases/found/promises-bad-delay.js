const T = require('timers/promises');
T.setTimeout('5').then(
  () => console.log('ok'),
  (e) => console.log(e.code, e.message),
);
T.setTimeout(1, 1, 5).then(
  () => console.log('ok'),
  (e) => console.log(e.code, e.message),
);
T.setTimeout(1, 1, { signal: 3 }).then(
  () => console.log('ok'),
  (e) => console.log(e.code, e.message),
);
T.setTimeout(1, 1, { signal: AbortSignal.abort('why') }).catch((e) => console.log(e.code, e.cause));
T.setTimeout(30, 1, { ref: false }).then(() => console.log('no'));

// prints in node:
// > ERR_INVALID_ARG_TYPE The "delay" argument must be of type number. Received type string ('5')
// > ERR_INVALID_ARG_TYPE The "options" argument must be of type object. Received type number (5)
// > ERR_INVALID_ARG_TYPE The "options.signal" property must be an instance of AbortSignal. Received type number (3)
// > ABORT_ERR why
