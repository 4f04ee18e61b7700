const { setTimeout: sleep } = require('node:timers/promises');
const controller = new AbortController();
sleep(5000, null, { signal: controller.signal }).catch((error) =>
  console.log(error.name, error.code, error.cause.name),
);
controller.signal.addEventListener('abort', () => console.log('abort event'));
setImmediate(() => {
  controller.abort();
  console.log('aborted');
});

// prints in node:
// > abort event
// > aborted
// > AbortError ABORT_ERR AbortError
