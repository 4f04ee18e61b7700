// @rule starvation
// @level 1
// @ask ever autosave
function spin() {
  queueMicrotask(spin);
}
setTimeout(() => console.log('autosave'), 0);
spin();
console.log('editor');
