try {
  require('fs').readFile(__filename);
} catch (e) {
  console.log(e.code, e.message);
}
try {
  require('fs').readFile(__filename, 'utf8');
} catch (e) {
  console.log(e.code, e.message);
}
try {
  require('fs').writeFile('x', 5, () => {});
} catch (e) {
  console.log(e.code, e.message);
}
try {
  require('fs').readFileSync();
} catch (e) {
  console.log(e.code, e.message);
}

// prints in node:
// > ERR_INVALID_ARG_TYPE The "cb" argument must be of type function. Received undefined
// > ERR_INVALID_ARG_TYPE The "cb" argument must be of type function. Received type string ('utf8')
// > ERR_INVALID_ARG_TYPE The "data" argument must be of type string or an instance of Buffer, TypedArray, or DataView. Received type number (5)
// > ERR_INVALID_ARG_TYPE The "path" argument must be of type string or an instance of Buffer or URL. Received undefined
