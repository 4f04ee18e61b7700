const mistakes = [
  function () { let a; delete a.n },
  function () { [].reduce((a,b)=>a) },
  function () { [2,1].sort(1) },
  function () { new Map([1]) },
  function () { Object.fromEntries([1]) },
  function () { 1n+1 },
  function () { 1n/0n },
  function () { +1n },
  function () { BigInt(1.5) },
  function () { BigInt('x') },
  function () { BigInt() },
  function () { Math.abs(1n) },
  function () { new Array(-1) },
  function () { [].length=-1 },
  function () { 'a'.repeat(-1) },
  function () { (1).toFixed(101) },
  function () { (1).toString(1) },
  function () { new Date(NaN).toISOString() },
  function () { Symbol()+'' },
  function () { +Symbol() },
  function () { `${Symbol()}` },
  function () { Object.create(null)+'' },
  function () { 1 instanceof 1 },
  function () { 1 instanceof ({}) },
  function () { Object.keys(null) },
  function () { Object.entries(undefined) },
  function () { Object.assign(null) },
  function () { Object.create(5) },
  function () { Object.defineProperty(1,'a',{}) },
  function () { class A{#p; static t(o){return o.#p}}; A.t({}) },
  function () { class A{#p; static t(o){o.#p=1}}; A.t({}) },
  function () { new WeakMap().set(1,1) },
  function () { new WeakSet().add('a') },
  function () { const {get}=new Map; get(1) },
  function () { Map.prototype.get.call({},1) },
  function () { function* g(){it.next()}; const it=g(); it.next() },
  function () { for (const x of {[Symbol.iterator](){return {next(){return 1}}}}){} },
  function () { decodeURIComponent('%') },
  function () { new Proxy(1,{}) },
  function () { 'a'.replaceAll(/a/,'') },
  function () { Atomics.add(new Int32Array(1),5,1) },
];
(async () => {
  for (const mistake of mistakes) {
    try { await mistake(); } catch (error) { console.log(String(error)); }
  }
})();

// prints in node:
// > TypeError: Cannot convert undefined or null to object
// > TypeError: Reduce of empty array with no initial value
// > TypeError: The comparison function must be either a function or undefined: 1
// > TypeError: Iterator value 1 is not an entry object
// > TypeError: Iterator value 1 is not an entry object
// > TypeError: Cannot mix BigInt and other types, use explicit conversions
// > RangeError: Division by zero
// > TypeError: Cannot convert a BigInt value to a number
// > RangeError: The number 1.5 cannot be converted to a BigInt because it is not an integer
// > SyntaxError: Cannot convert x to a BigInt
// > TypeError: Cannot convert undefined to a BigInt
// > TypeError: Cannot convert a BigInt value to a number
// > RangeError: Invalid array length
// > RangeError: Invalid array length
// > RangeError: Invalid count value: -1
// > RangeError: toFixed() digits argument must be between 0 and 100
// > RangeError: toString() radix argument must be between 2 and 36
// > RangeError: Invalid time value
// > TypeError: Cannot convert a Symbol value to a string
// > TypeError: Cannot convert a Symbol value to a number
// > TypeError: Cannot convert a Symbol value to a string
// > TypeError: Cannot convert object to primitive value
// > TypeError: Right-hand side of 'instanceof' is not an object
// > TypeError: Right-hand side of 'instanceof' is not callable
// > TypeError: Cannot convert undefined or null to object
// > TypeError: Cannot convert undefined or null to object
// > TypeError: Cannot convert undefined or null to object
// > TypeError: Object prototype may only be an Object or null: 5
// > TypeError: Object.defineProperty called on non-object
// > TypeError: Cannot read private member #p from an object whose class did not declare it
// > TypeError: Cannot write private member #p to an object whose class did not declare it
// > TypeError: Invalid value used as weak map key
// > TypeError: Invalid value used in weak set
// > TypeError: Method Map.prototype.get called on incompatible receiver undefined
// > TypeError: Method Map.prototype.get called on incompatible receiver #<Object>
// > TypeError: Generator is already running
// > TypeError: Iterator result 1 is not an object
// > URIError: URI malformed
// > TypeError: Cannot create proxy with a non-object as target or handler
// > TypeError: String.prototype.replaceAll called with a non-global RegExp argument
// > RangeError: Invalid atomic access index
