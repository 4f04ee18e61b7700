// @rule yielding
// @level 3
const viaTimer = () =>
  new Promise((done) => setTimeout(done, 0));
const viaQueue = () =>
  new Promise((done) => queueMicrotask(done));
async function run(steps, pause) {
  for (const step of steps) {
    console.log(step);
    await pause();
  }
}
run(['lint', 'test', 'ship'], viaTimer);
run(['crop', 'blur', 'tint'], viaQueue);
