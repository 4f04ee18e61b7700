const mistakes = [
  function () { return Promise.all(5) },
  function () { return Promise.all() },
  function () { return Promise.all(null) },
  function () { return Promise.all({}) },
  function () { return Promise.race(Promise.resolve(1)) },
  function () { return Promise.all(()=>{}) },
  function () { return Promise.allSettled(true) },
  function () { return (async()=>{for await (const x of 5){}})() },
  function () { return (async()=>{let o={}; for await (const x of o){}})() },
  function () { return (async()=>{let f=async()=>1; const [a]=await f()})() },
  function () { return Promise.resolve(5).then(([a])=>a) },
  function () { for (const x of 5){} },
  function () { let o={}; for (const x of o){} },
  function () { let o; for (const x of o){} },
  function () { let o={a:null}; for (const x of o.a){} },
  function () { let f=async()=>[]; for (const x of f()){} },
  function () { async function* g(){}; for (const x of g()){} },
  function () { let o={}; [...o] },
  function () { let o; [...o] },
  function () { let f=()=>1; [...f()] },
  function () { let o={}; Math.max(...o) },
  function () { let o; Math.max(...o) },
  function () { let o={}; const [a]=o },
  function () { let o; const [a]=o },
  function () { const [a]=null },
  function () { const [a]=undefined },
  function () { const [a]=5 },
  function () { let f=async()=>[]; const [a]=f() },
  function () { (([a])=>a)() },
  function () { (([a])=>a)({}) },
  function () { function* g(){yield* 5}; g().next() },
  function () { new Map(5) },
  function () { new Set({}) },
  function () { Array.from() },
  function () { Array.from(null) },
];
(async () => {
  for (const mistake of mistakes) {
    try { await mistake(); } catch (error) { console.log(String(error)); }
  }
})();

// prints in node:
// > TypeError: number 5 is not iterable (cannot read property Symbol(Symbol.iterator))
// > TypeError: undefined is not iterable (cannot read property Symbol(Symbol.iterator))
// > TypeError: object null is not iterable (cannot read property Symbol(Symbol.iterator))
// > TypeError: object is not iterable (cannot read property Symbol(Symbol.iterator))
// > TypeError: object is not iterable (cannot read property Symbol(Symbol.iterator))
// > TypeError: function is not iterable (cannot read property Symbol(Symbol.iterator))
// > TypeError: boolean true is not iterable (cannot read property Symbol(Symbol.iterator))
// > TypeError: 5 is not async iterable
// > TypeError: o is not async iterable
// > TypeError: (intermediate value) is not iterable
// > TypeError: number 5 is not iterable (cannot read property Symbol(Symbol.iterator))
// > TypeError: 5 is not iterable
// > TypeError: o is not iterable
// > TypeError: o is not iterable
// > TypeError: o.a is not iterable
// > TypeError: f is not a function or its return value is not iterable
// > TypeError: g is not a function or its return value is not iterable
// > TypeError: o is not iterable
// > TypeError: o is not iterable
// > TypeError: f is not a function or its return value is not iterable
// > TypeError: Spread syntax requires ...iterable[Symbol.iterator] to be a function
// > TypeError: o is not iterable (cannot read property undefined)
// > TypeError: o is not iterable
// > TypeError: o is not iterable
// > TypeError: null is not iterable
// > TypeError: undefined is not iterable
// > TypeError: 5 is not iterable
// > TypeError: f is not a function or its return value is not iterable
// > TypeError: undefined is not iterable (cannot read property Symbol(Symbol.iterator))
// > TypeError: object is not iterable (cannot read property Symbol(Symbol.iterator))
// > TypeError: number 5 is not iterable (cannot read property Symbol(Symbol.iterator))
// > TypeError: number 5 is not iterable (cannot read property Symbol(Symbol.iterator))
// > TypeError: object is not iterable (cannot read property Symbol(Symbol.iterator))
// > TypeError: undefined is not iterable (cannot read property Symbol(Symbol.iterator))
// > TypeError: object null is not iterable (cannot read property Symbol(Symbol.iterator))
