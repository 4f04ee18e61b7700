// The two methods of typed arrays that GraalJS does not do element by element, done so for shared memory.
const methods = Object.getPrototypeOf(Int8Array).prototype;
const { set, slice, sort, toSorted } = methods;

const isShared = (array) => ArrayBuffer.isView(array) && host.classOf(array.buffer) === 'SharedArrayBuffer';

Object.assign(methods, {
  set(source, offset = 0) {
    const apart = ArrayBuffer.isView(source) && (isShared(this) || isShared(source));
    return set.call(this, apart ? [...source] : source, offset);
  },
  toSorted(compare) {
    return isShared(this) ? sort.call(slice.call(this), compare) : toSorted.call(this, compare);
  },
});

module.exports = { isShared };
