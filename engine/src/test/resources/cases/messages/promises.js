const mistakes = [
  function () { Promise.resolve().foo() },
  function () { Promise.resolve().then(()=>1).done() },
  function () { new Promise(()=>{}).resolve() },
  function () { Promise.foo() },
  function () { new Promise.resolve() },
  function () { Promise() },
  function () { new Promise() },
  function () { new Promise(5) },
  function () { new Promise({}) },
  function () { new Promise('a') },
  function () { new Promise(Promise.resolve()) },
  function () { const {resolve}=Promise; resolve(1) },
  function () { const {all}=Promise; all([]) },
  function () { const {reject}=Promise; reject(1) },
  function () { const t=Promise.resolve().then; t() },
  function () { Promise.prototype.then.call({}) },
  function () { return Promise.any([]) },
  function () { return Promise.any([Promise.reject(1)]) },
  function () { const p=Promise.resolve().then(()=>p); return p },
  function () { let r; const p=new Promise(x=>r=x); r(p); return p },
  function () { const p=(async()=>{await 1; return p})(); return p },
  function () { return Promise.resolve().then(v=>v.a) },
];
(async () => {
  for (const mistake of mistakes) {
    try { await mistake(); } catch (error) { console.log(String(error)); }
  }
})();

// prints in node:
// > TypeError: Promise.resolve(...).foo is not a function
// > TypeError: Promise.resolve(...).then(...).done is not a function
// > TypeError: (intermediate value).resolve is not a function
// > TypeError: Promise.foo is not a function
// > TypeError: Promise.resolve is not a constructor
// > TypeError: Promise constructor cannot be invoked without 'new'
// > TypeError: Promise resolver undefined is not a function
// > TypeError: Promise resolver 5 is not a function
// > TypeError: Promise resolver #<Object> is not a function
// > TypeError: Promise resolver a is not a function
// > TypeError: Promise resolver #<Promise> is not a function
// > TypeError: PromiseResolve called on non-object
// > TypeError: Promise.all called on non-object
// > TypeError: PromiseReject called on non-object
// > TypeError: Method Promise.prototype.then called on incompatible receiver undefined
// > TypeError: Method Promise.prototype.then called on incompatible receiver #<Object>
// > AggregateError: All promises were rejected
// > AggregateError: All promises were rejected
// > TypeError: Chaining cycle detected for promise #<Promise>
// > TypeError: Chaining cycle detected for promise #<Promise>
// > TypeError: Chaining cycle detected for promise #<Promise>
// > TypeError: Cannot read properties of undefined (reading 'a')
