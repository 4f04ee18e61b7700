// @rule await-yields
// @level 2
function validate() {
  console.log('rules');
  return true;
}
async function submit() {
  const valid = await validate();
  if (valid) console.log('post');
}
queueMicrotask(() => console.log('hint'));
submit();
console.log('button');
