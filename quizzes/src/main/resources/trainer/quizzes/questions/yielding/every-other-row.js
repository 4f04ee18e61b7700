// @rule yielding
// @level 2
const nap = () =>
  new Promise((done) => setTimeout(done, 0));
async function load(rows) {
  for (const [i, row] of rows.entries()) {
    console.log(row);
    await (i % 2 === 1 ? nap() : row);
  }
}
setTimeout(() => {
  console.log('scroll');
  setTimeout(() => console.log('scroll'), 0);
}, 0);
load(['Peru', 'Chad', 'Laos', 'Fiji', 'Oman']);
