// @rule starvation
// @level 3
// @ask ever heartbeat
let loaded = false;
function watch() {
  if (loaded) console.log('settings');
  else queueMicrotask(watch);
}
setTimeout(() => console.log('heartbeat'), 0);
watch();
Promise.resolve('{}')
  .then((text) => JSON.parse(text))
  .then(() => { loaded = true; });
