// When the last immediate of a check phase throws, Node starts the phase again before it drains.
process.on('uncaughtException', () => console.log('heard'));
setImmediate(() => {
  Promise.resolve().then(() => console.log('promise'));
  setImmediate(() => console.log('inner'));
  throw new Error();
});

// prints in node:
// > heard
// > inner
// > promise
