// @rule timing-race
// @level 1
// @runtime browser
// @ask count
async function load(name) {
  await fetch('/api/' + name);
  console.log(name);
}
load('weather');
load('news');
console.log('skeleton');
