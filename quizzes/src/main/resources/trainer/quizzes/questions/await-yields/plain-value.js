// @rule await-yields
// @level 1
async function load() {
  console.log('spinner');
  await null;
  console.log('table');
}
load();
console.log('footer');
