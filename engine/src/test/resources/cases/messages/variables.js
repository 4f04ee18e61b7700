const mistakes = [
  function () { const a=1; a=2 },
  function () { for (const i=0;i<2;i++){} },
  function () { x; let x },
  function () { x=1; let x },
  function () { (()=>x)(); const x=1 },
  function () { typeof x; let x },
  function () { new A; class A{} },
  function () { ((a=b,b)=>{})() },
  function () { nope },
  function () { nope() },
  function () { 'use strict'; nope2=1 },
];
(async () => {
  for (const mistake of mistakes) {
    try { await mistake(); } catch (error) { console.log(String(error)); }
  }
})();

// prints in node:
// > TypeError: Assignment to constant variable.
// > TypeError: Assignment to constant variable.
// > ReferenceError: Cannot access 'x' before initialization
// > ReferenceError: Cannot access 'x' before initialization
// > ReferenceError: Cannot access 'x' before initialization
// > ReferenceError: Cannot access 'x' before initialization
// > ReferenceError: Cannot access 'A' before initialization
// > ReferenceError: Cannot access 'b' before initialization
// > ReferenceError: nope is not defined
// > ReferenceError: nope is not defined
// > ReferenceError: nope2 is not defined
