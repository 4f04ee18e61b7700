// @rule async-starts-sync
// @level 3
async function fromCache() {
  console.log('cache');
  return Promise.resolve('avatar');
}
async function fromMemory() {
  console.log('memory');
  return 'name';
}
fromCache().then((v) => console.log(v));
fromMemory().then((v) => console.log(v));
console.log('layout');
