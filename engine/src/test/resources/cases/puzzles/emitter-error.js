const emitter = new (require('events'))();
try {
  emitter.emit('error', 'text');
} catch (error) {
  console.log(error.code, error.message);
}
try {
  emitter.emit('error');
} catch (error) {
  console.log(error.message);
}
emitter.emit('error', new Error('fatal'));
console.log('never');

// prints in node (exit 1):
// > ERR_UNHANDLED_ERROR Unhandled error. ('text')
// > Unhandled error. (undefined)
