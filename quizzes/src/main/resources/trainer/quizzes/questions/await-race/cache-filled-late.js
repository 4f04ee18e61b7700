// @rule await-race
// @level 2
// @runtime browser
// @ask results
// @offer requests 1
// @offer requests 3
const cache = new Map();
let requests = 0;
async function get(url) {
  if (!cache.has(url)) {
    requests += 1;
    cache.set(url, await fetch(url));
  }
  return cache.get(url);
}
Promise.all([get('/me'), get('/me')])
  .then(() => get('/me'))
  .then(() => {
    console.log('requests', requests);
  });
