// @rule next-tick-waits
// @level 2
// @runtime node
function announce(event, metric) {
  process.nextTick(() => console.log(event));
  queueMicrotask(() => console.log(metric));
}
async function job() {
  announce('open', 'gauge');
  await null;
  announce('close', 'timing');
}
job();
