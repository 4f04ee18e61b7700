// @rule await-yields
// @level 1
const cache = { theme: 'dark' };
async function apply(key) {
  const value = await cache[key];
  console.log(value);
}
console.log('window');
apply('theme');
console.log('toolbar');
