// @rule async-loops
// @level 1
async function saveAll(files) {
  files.forEach(async (file) => {
    await null;
    console.log(file);
  });
  console.log('toast');
}
saveAll(['notes', 'budget']);
