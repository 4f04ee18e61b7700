// @rule starvation
// @level 2
// @ask ever dashboard
let ready = false;
setTimeout(() => { ready = true; }, 20);
async function start() {
  console.log('splash');
  while (!ready) await null;
  console.log('dashboard');
}
start();
