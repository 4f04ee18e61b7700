// @rule async-loops
// @level 1
const files = ['notes', 'budget'];
async function saveAll() {
  files.forEach(async (file) => {
    await null;
    console.log(file);
  });
  console.log('toast');
}
saveAll();
