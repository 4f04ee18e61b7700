// @rule timing-race
// @level 2
// @runtime browser
// @ask count
async function load(name) {
  await fetch('/api/' + name);
  return name;
}
Promise.all([load('stock'), load('price')])
  .then((names) => {
    names.forEach((name) => console.log(name));
  });
console.log('product');
