const mistakes = [
  function () { let f; f() },
  function () { let f=1; f() },
  function () { let o={}; o.f() },
  function () { let o={a:{}}; o.a.f() },
  function () { let o={}; o['f']() },
  function () { let o={},k='f'; o[k]() },
  function () { let o=[]; o[0]() },
  function () { let f=()=>({}); f().then() },
  function () { let f=()=>({a:{}}); f(1,2).a.then(1) },
  function () { let f=()=>1; f()() },
  function () { (5).then() },
  function () { 'a'.foo() },
  function () { (function(){})()() },
  function () { (()=>{})()() },
  function () { let o={}; o?.f() },
  function () { let o={a:1}; o.a?.() },
  function () { ({m(){this.f()}}).m() },
  function () { new (class{ #p=1; m(){this.#p()} })().m() },
  function () { let f=1; f`a` },
  function () { (1)() },
  function () { undefined() },
  function () { 'a'() },
  function () { let a=1,b=2; (a+b)() },
  function () { let a=0,b=2; (a||b)() },
  function () { [1].map() },
  function () { [1].forEach(5) },
  function () { [1].map('a') },
  function () { [1].filter({}) },
  function () { [1].reduce(null) },
  function () { new Map().forEach() },
  function () { let f=()=>{}; new f },
  function () { let f=1; new f() },
  function () { let o={m(){}}; new o.m() },
  function () { async function f(){}; new f },
  function () { new Symbol() },
  function () { new BigInt(1) },
  function () { let u; new u() },
  function () { class A{}; A() },
  function () { class A extends Object{constructor(){this.a=1}}; new A },
  function () { class A extends Object{constructor(){}}; new A },
  function () { class A extends Object{constructor(){super();super()}}; new A },
  function () { Map() },
  function () { Set() },
  function () { return (async()=>{let f=async()=>({}); (await f()).json()})() },
];
(async () => {
  for (const mistake of mistakes) {
    try { await mistake(); } catch (error) { console.log(String(error)); }
  }
})();

// prints in node:
// > TypeError: f is not a function
// > TypeError: f is not a function
// > TypeError: o.f is not a function
// > TypeError: o.a.f is not a function
// > TypeError: o.f is not a function
// > TypeError: o[k] is not a function
// > TypeError: o[0] is not a function
// > TypeError: f(...).then is not a function
// > TypeError: f(...).a.then is not a function
// > TypeError: f(...) is not a function
// > TypeError: 5.then is not a function
// > TypeError: "a".foo is not a function
// > TypeError: (intermediate value)(...) is not a function
// > TypeError: (intermediate value)(...) is not a function
// > TypeError: o?.f is not a function
// > TypeError: o.a is not a function
// > TypeError: this.f is not a function
// > TypeError: this[#p] is not a function
// > TypeError: f is not a function
// > TypeError: 1 is not a function
// > TypeError: undefined is not a function
// > TypeError: "a" is not a function
// > TypeError: (a + b) is not a function
// > TypeError: (a || b) is not a function
// > TypeError: undefined is not a function
// > TypeError: number 5 is not a function
// > TypeError: string "a" is not a function
// > TypeError: object is not a function
// > TypeError: object null is not a function
// > TypeError: undefined is not a function
// > TypeError: f is not a constructor
// > TypeError: f is not a constructor
// > TypeError: o.m is not a constructor
// > TypeError: f is not a constructor
// > TypeError: Symbol is not a constructor
// > TypeError: BigInt is not a constructor
// > TypeError: u is not a constructor
// > TypeError: Class constructor A cannot be invoked without 'new'
// > ReferenceError: Must call super constructor in derived class before accessing 'this' or returning from derived constructor
// > ReferenceError: Must call super constructor in derived class before accessing 'this' or returning from derived constructor
// > ReferenceError: Super constructor may only be called once
// > TypeError: Constructor Map requires 'new'
// > TypeError: Constructor Set requires 'new'
// > TypeError: (intermediate value).json is not a function
