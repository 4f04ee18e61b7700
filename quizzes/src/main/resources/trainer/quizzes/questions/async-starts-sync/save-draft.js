// @rule async-starts-sync
// @level 1
async function save() {
  console.log('draft');
  return 'stored';
}
save().then((state) => console.log(state));
console.log('menu');
