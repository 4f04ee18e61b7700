// @rule then-is-async
// @level 3
let open;
const gate = new Promise((r) => open = r);
gate.then(() => {
  gate.then(() => console.log('rope'));
  console.log('cabin');
});
queueMicrotask(() => console.log('helm'));
open();
gate.then(() => console.log('sail'));
console.log('keel');
