try {
  setTimeout('console.log(1)');
} catch (error) {
  console.log(error.message);
}
try {
  setTimeout(console.log('now'), 10);
} catch (error) {
  console.log(error.code, error.message);
}
try {
  process.nextTick();
} catch (error) {
  console.log(error.message);
}
try {
  setImmediate({});
} catch (error) {
  console.log(String(error));
}

// prints in node:
// > The "callback" argument must be of type function. Received type string ('console.log(1)')
// > now
// > ERR_INVALID_ARG_TYPE The "callback" argument must be of type function. Received undefined
// > The "callback" argument must be of type function. Received undefined
// > TypeError [ERR_INVALID_ARG_TYPE]: The "callback" argument must be of type function. Received an instance of Object
