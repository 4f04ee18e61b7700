// @rule await-race
// @level 2
// @runtime browser
// @ask results
// @offer requests 1
// @offer requests 3
const inFlight = new Map();
let requests = 0;
function get(url) {
  if (!inFlight.has(url)) {
    requests += 1;
    inFlight.set(url, fetch(url));
  }
  return inFlight.get(url);
}
Promise.all(['/me', '/feed', '/me'].map(get))
  .then(() => {
    console.log('requests', requests);
  });
