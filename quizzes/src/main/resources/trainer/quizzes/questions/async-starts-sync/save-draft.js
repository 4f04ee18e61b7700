// @rule async-starts-sync
// @level 1
async function save() {
  console.log('draft');
  return 'cloud';
}
save().then((place) => console.log(place));
console.log('menu');
