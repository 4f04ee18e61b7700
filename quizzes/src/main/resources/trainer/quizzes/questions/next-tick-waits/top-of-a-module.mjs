// @rule next-tick-waits
// @level 2
// @runtime node
export function start() {
  process.nextTick(() => console.log('port'));
  Promise.resolve()
    .then(() => console.log('routes'));
  console.log('app');
}
start();
