// @rule await-yields
// @level 2
async function play(tracks) {
  for (const track of tracks) {
    console.log(await track);
  }
}
play(['polka', 'waltz']);
Promise.resolve()
  .then(() => console.log('cover'));
console.log('volume');
