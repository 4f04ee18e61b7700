// @rule async-loops
// @level 3
const wait = (ms) =>
  new Promise((done) => setTimeout(done, ms));
async function ping([host, ms]) {
  await wait(ms);
  console.log('pong', host);
  return host;
}
async function main(hosts) {
  for (const reply of hosts.map(ping)) {
    console.log('list', await reply);
  }
}
main([['eu', 50], ['us', 10], ['au', 90]]);
