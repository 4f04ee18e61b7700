// @rule next-tick-first
// @level 3
// @runtime node
// @ask ever serving
let config;
Promise.resolve({ port: 80 })
  .then((loaded) => { config = loaded; });
function whenReady() {
  if (config) console.log('serving');
  else process.nextTick(whenReady);
}
whenReady();
console.log('boot');
