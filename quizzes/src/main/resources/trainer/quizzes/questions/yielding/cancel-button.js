// @rule yielding
// @level 2
let cancelled = false;
const breathe = async () => {};
async function exportAll(sheets) {
  for (const sheet of sheets) {
    await breathe();
    if (cancelled) return console.log('undo');
    console.log(sheet);
  }
}
setTimeout(() => {
  cancelled = true;
  console.log('escape');
}, 0);
exportAll(['sales', 'costs', 'staff']);
