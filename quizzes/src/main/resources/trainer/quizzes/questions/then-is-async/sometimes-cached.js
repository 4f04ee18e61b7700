// @rule then-is-async
// @level 3
const cache = new Set(['neon']);
function get(key) {
  return new Promise((resolve) => {
    if (cache.has(key)) resolve(key);
    else setTimeout(() => resolve(key), 0);
    console.log('flint');
  });
}
get('gold').then((key) => console.log(key));
get('neon').then((key) => console.log(key));
console.log('brass');
