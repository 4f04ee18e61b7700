// @rule then-is-async
// @level 1
let open;
const gate = new Promise((resolve) => {
  open = resolve;
});
gate.then(() => console.log('Delhi'));
console.log('Rome');
open();
console.log('Seoul');
