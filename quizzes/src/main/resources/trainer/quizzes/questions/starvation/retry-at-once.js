// @rule starvation
// @level 2
// @ask ever inbox
let online = false;
setTimeout(() => { online = true; }, 0);
async function connect() {
  if (!online) throw new Error('offline');
}
function retry() {
  connect().then(
    () => console.log('inbox'),
    retry,
  );
}
retry();
console.log('login');
