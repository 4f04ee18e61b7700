// @rule async-loops
// @level 2
const wait = (ms) =>
  new Promise((done) => setTimeout(done, ms));
const files = { video: 90, icon: 10, song: 50 };
async function upload() {
  Object.keys(files).forEach(async (name) => {
    await wait(files[name]);
    console.log(name);
  });
  console.log('progress bar');
}
upload().then(() => console.log('gallery'));
