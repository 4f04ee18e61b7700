const mistakes = [
  function () { return (async()=>{let f=async()=>{}; const {a}=await f()})() },
  function () { return Promise.resolve().then(({a})=>a) },
  function () { const {a}=undefined },
  function () { const {a}=null },
  function () { let o; const {a,b}=o },
  function () { let o=null; const {a:z}=o },
  function () { let o={}; const {a}=o.p },
  function () { let f=()=>{}; const {a}=f() },
  function () { let o,a; ({a}=o) },
  function () { (function({a}){})() },
  function () { (function({a}){})(null) },
  function () { for (const {a} of [undefined]){} },
];
(async () => {
  for (const mistake of mistakes) {
    try { await mistake(); } catch (error) { console.log(String(error)); }
  }
})();

// prints in node:
// > TypeError: Cannot destructure property 'a' of '(intermediate value)' as it is undefined.
// > TypeError: Cannot destructure property 'a' of 'undefined' as it is undefined.
// > TypeError: Cannot destructure property 'a' of 'undefined' as it is undefined.
// > TypeError: Cannot destructure property 'a' of 'null' as it is null.
// > TypeError: Cannot destructure property 'a' of 'o' as it is undefined.
// > TypeError: Cannot destructure property 'a' of 'o' as it is null.
// > TypeError: Cannot destructure property 'a' of 'o.p' as it is undefined.
// > TypeError: Cannot destructure property 'a' of 'f(...)' as it is undefined.
// > TypeError: Cannot destructure property 'a' of 'o' as it is undefined.
// > TypeError: Cannot destructure property 'a' of 'undefined' as it is undefined.
// > TypeError: Cannot destructure property 'a' of 'object null' as it is null.
// > TypeError: Cannot destructure property 'a' of '.for' as it is undefined.
