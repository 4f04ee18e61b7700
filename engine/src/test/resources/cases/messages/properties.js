const mistakes = [
  function () { null.x },
  function () { undefined.x },
  function () { let a; a[0] },
  function () { let a, k='z'; a[k] },
  function () { let a=null; a.f() },
  function () { let a; a[Symbol('s')] },
  function () { let o={}; o.a.b },
  function () { let o={}; o.a.b=1 },
  function () { let a=null; a[0]=1 },
  function () { let a; a.n++ },
  function () { let a; a.n+=1 },
  function () { return (async()=>{let u; await 1; u.x})() },
  function () { return (async()=>{let o; for await (const x of o){}})() },
  function () { let o={}; const {p:{q}}=o },
  function () { Object.defineProperty(Object.freeze({a:1}),'a',{value:2}) },
  function () { 'use strict'; Object.freeze({a:1}).a=2 },
  function () { 'use strict'; Object.freeze({a:1}).b=2 },
  function () { 'use strict'; delete Object.freeze({a:1}).a },
  function () { Object.freeze([1]).push(2) },
  function () { Object.freeze([1]).pop() },
  function () { 'use strict'; ({get a(){return 1}}).a=2 },
  function () { 'use strict'; (function(){this.a})() },
  function () { throw new Error("Cannot read property 'x' of null") },
];
(async () => {
  for (const mistake of mistakes) {
    try { await mistake(); } catch (error) { console.log(String(error)); }
  }
})();

// prints in node:
// > TypeError: Cannot read properties of null (reading 'x')
// > TypeError: Cannot read properties of undefined (reading 'x')
// > TypeError: Cannot read properties of undefined (reading '0')
// > TypeError: Cannot read properties of undefined (reading 'z')
// > TypeError: Cannot read properties of null (reading 'f')
// > TypeError: Cannot read properties of undefined (reading 'Symbol(s)')
// > TypeError: Cannot read properties of undefined (reading 'b')
// > TypeError: Cannot set properties of undefined (setting 'b')
// > TypeError: Cannot set properties of null (setting '0')
// > TypeError: Cannot read properties of undefined (reading 'n')
// > TypeError: Cannot read properties of undefined (reading 'n')
// > TypeError: Cannot read properties of undefined (reading 'x')
// > TypeError: Cannot read properties of undefined (reading 'Symbol(Symbol.asyncIterator)')
// > TypeError: Cannot read properties of undefined (reading 'q')
// > TypeError: Cannot redefine property: a
// > TypeError: Cannot assign to read only property 'a' of object '#<Object>'
// > TypeError: Cannot add property b, object is not extensible
// > TypeError: Cannot delete property 'a' of #<Object>
// > TypeError: Cannot add property 1, object is not extensible
// > TypeError: Cannot delete property '0' of [object Array]
// > TypeError: Cannot set property a of #<Object> which has only a getter
// > TypeError: Cannot read properties of undefined (reading 'a')
// > Error: Cannot read property 'x' of null
