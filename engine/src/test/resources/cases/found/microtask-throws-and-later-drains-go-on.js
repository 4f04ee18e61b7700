// A microtask that throws does not cost the next callback its drain.
process.on('uncaughtException', () => console.log('heard'));
queueMicrotask(() => {
  throw new Error();
});
setImmediate(() => Promise.resolve().then(() => console.log('promise')));
setImmediate(() => console.log('immediate'));

// prints in node:
// > heard
// > promise
// > immediate
