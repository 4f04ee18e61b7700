// @rule async-starts-sync
// @level 1
async function greet() {
  console.log('hello');
}
console.log('door');
greet();
console.log('coat');
