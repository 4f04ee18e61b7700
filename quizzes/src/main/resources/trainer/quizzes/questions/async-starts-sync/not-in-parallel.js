// @rule async-starts-sync
// @level 2
async function resize(photo) {
  for (const size of ['small', 'large']) {
    console.log(photo, size);
  }
}
Promise.all([resize('dog'), resize('cat')])
  .then(() => console.log('album'));
console.log('spinner');
