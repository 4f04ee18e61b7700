try {
  setTimeout(() => {}, 1n);
} catch (e) {
  console.log(e.name, e.message);
}
try {
  setInterval(() => {}, Symbol());
} catch (e) {
  console.log(e.name, e.message);
}
for (const f of [setImmediate, process.nextTick, queueMicrotask, setInterval])
  try {
    f('x');
  } catch (e) {
    console.log(e.code, e.message);
  }

// prints in node:
// > TypeError Cannot mix BigInt and other types, use explicit conversions
// > TypeError Cannot convert a Symbol value to a number
// > ERR_INVALID_ARG_TYPE The "callback" argument must be of type function. Received type string ('x')
// > ERR_INVALID_ARG_TYPE The "callback" argument must be of type function. Received type string ('x')
// > ERR_INVALID_ARG_TYPE The "callback" argument must be of type function. Received type string ('x')
// > ERR_INVALID_ARG_TYPE The "callback" argument must be of type function. Received type string ('x')
