// Assertions that hold. The message of one that fails quotes source and shows a diff, which is not simulated.

/** @type {(value: any) => boolean} */
const isPlain = (value) => ['Object', 'Array'].includes(host.classOf(value)) && [Object.prototype, Array.prototype].includes(Object.getPrototypeOf(value));

/** @type {(a: any, b: any, open?: object[]) => boolean} */
function isSame(a, b, open = []) {
  if (Object.is(a, b)) return true;
  if (Object(a) !== a || Object(b) !== b) return false;
  if (!isPlain(a) || !isPlain(b) || open.includes(a)) host.unsupported('A deep assert of anything but plain data');
  const keys = Reflect.ownKeys(a);
  return (
    Array.isArray(a) === Array.isArray(b) &&
    keys.length === Reflect.ownKeys(b).length &&
    keys.every((key) => Object.hasOwn(b, key) && isSame(a[key], b[key], [...open, a]))
  );
}

/** @type {(a: unknown, b: unknown) => boolean} */
const isLooselyEqual = (a, b) => a == b || Object.is(a, b);

/** @type {(name: string, count: number, holds: (...values: any[]) => unknown) => (...values: unknown[]) => void} */
function assertion(name, count, holds) {
  const check = (...values) => {
    if (values.length < count || !holds(values[0], values[1])) host.unsupported(`A failing assert.${name}`);
  };
  return Object.defineProperty(check, 'name', { value: name });
}

const ok = assertion('ok', 1, Boolean);
const common = {
  ok,
  ifError: assertion('ifError', 0, (value) => value === undefined || value === null),
  strictEqual: assertion('strictEqual', 2, Object.is),
  notStrictEqual: assertion('notStrictEqual', 2, (a, b) => !Object.is(a, b)),
  deepStrictEqual: assertion('deepStrictEqual', 2, isSame),
};
const strict = assertion('strict', 1, Boolean);

Object.assign(strict, common, { strict, equal: common.strictEqual, notEqual: common.notStrictEqual, deepEqual: common.deepStrictEqual });
Object.assign(ok, common, {
  strict,
  equal: assertion('equal', 2, isLooselyEqual),
  notEqual: assertion('notEqual', 2, (a, b) => !isLooselyEqual(a, b)),
  deepEqual: (a, b) => void (isSame(a, b) || host.unsupported('assert.deepEqual of values that are not strictly equal')),
});
for (const assert of [ok, strict]) {
  host.refuse(
    assert,
    'assert.',
    `Assert AssertionError CallTracker doesNotMatch doesNotReject doesNotThrow fail match notDeepEqual notDeepStrictEqual
    partialDeepStrictEqual rejects throws`,
  );
}

module.exports = ok;
