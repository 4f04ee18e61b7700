// @rule await-race
// @level 2
// @runtime browser
// @ask results
// @offer showing nothing
let shown = 'nothing';
async function search(text) {
  await fetch('/api/search?q=' + text);
  shown = text;
}
Promise.all([search('car'), search('carpet')])
  .then(() => console.log('showing', shown));
