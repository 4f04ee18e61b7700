// @rule await-yields
// @level 2
async function sync(folder) {
  console.log('scan', folder);
  await folder;
  console.log('pack', folder);
  await folder;
  console.log('send', folder);
}
sync('music');
sync('docs');
