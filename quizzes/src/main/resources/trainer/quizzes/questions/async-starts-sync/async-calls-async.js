// @rule async-starts-sync
// @level 2
async function validate() {
  console.log('fields');
}
async function submit() {
  console.log('form');
  validate();
  console.log('button');
}
queueMicrotask(() => console.log('tooltip'));
submit();
console.log('cursor');
