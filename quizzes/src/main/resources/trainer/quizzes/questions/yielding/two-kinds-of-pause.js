// @rule yielding
// @level 1
const nap = () =>
  new Promise((done) => setTimeout(done, 0));
async function convert() {
  console.log('decode');
  await null;
  console.log('scale');
  await nap();
  console.log('encode');
}
setTimeout(() => console.log('cursor'), 0);
convert();
