// @rule starvation
// @level 1
// @ask ever backup
function poll() {
  setTimeout(poll, 0);
}
poll();
setTimeout(() => console.log('backup'), 50);
console.log('monitor');
