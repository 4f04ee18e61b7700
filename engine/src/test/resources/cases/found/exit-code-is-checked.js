for (const code of [
  'abc',
  1.5,
  {},
  true,
  '',
  NaN,
  Infinity,
  2 ** 53,
  1n,
  '1.5',
  [],
  null,
  undefined,
  ' 4 ',
  2 ** 32 + 5,
  '0x10',
  '3',
]) {
  try {
    process.exitCode = code;
    console.log('set', process.exitCode);
  } catch (e) {
    console.log(e.name, e.code, e.message);
  }
}
try {
  process.exit(2.5);
} catch (e) {
  console.log(e.code);
}
try {
  process.exit(true);
} catch (e) {
  console.log(e.code);
}
process.on('exit', (code) => console.log(code));

// prints in node (exit 3):
// > TypeError ERR_INVALID_ARG_TYPE The "code" argument must be of type number. Received type string ('abc')
// > RangeError ERR_OUT_OF_RANGE The value of "code" is out of range. It must be an integer. Received 1.5
// > TypeError ERR_INVALID_ARG_TYPE The "code" argument must be of type number. Received an instance of Object
// > TypeError ERR_INVALID_ARG_TYPE The "code" argument must be of type number. Received type boolean (true)
// > TypeError ERR_INVALID_ARG_TYPE The "code" argument must be of type number. Received type string ('')
// > RangeError ERR_OUT_OF_RANGE The value of "code" is out of range. It must be an integer. Received NaN
// > RangeError ERR_OUT_OF_RANGE The value of "code" is out of range. It must be an integer. Received Infinity
// > RangeError ERR_OUT_OF_RANGE The value of "code" is out of range. It must be >= -9007199254740991 && <= 9007199254740991. Received 9_007_199_254_740_992
// > TypeError ERR_INVALID_ARG_TYPE The "code" argument must be of type number. Received type bigint (1n)
// > RangeError ERR_OUT_OF_RANGE The value of "code" is out of range. It must be an integer. Received 1.5
// > TypeError ERR_INVALID_ARG_TYPE The "code" argument must be of type number. Received an instance of Array
// > set undefined
// > set undefined
// > set 4
// > set 5
// > set 16
// > set 3
// > ERR_OUT_OF_RANGE
// > ERR_INVALID_ARG_TYPE
// > 3
