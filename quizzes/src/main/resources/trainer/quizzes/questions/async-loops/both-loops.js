// @rule async-loops
// @level 1
async function print(page) {
  await null;
  console.log(page);
}
async function main() {
  for (const page of ['map', 'cover']) {
    await print(page);
  }
  ['index', 'chart'].forEach(print);
  console.log('staple');
}
main();
