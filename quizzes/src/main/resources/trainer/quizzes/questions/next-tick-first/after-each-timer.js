// @rule next-tick-first
// @level 2
// @runtime node
function handle(path) {
  Promise.resolve()
    .then(() => console.log('audit'));
  process.nextTick(() => console.log(path));
  console.log('request');
}
setTimeout(() => handle('/shop'), 0);
setTimeout(() => handle('/help'), 0);
