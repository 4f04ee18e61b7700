for (const name of ['a', 'b']) {
  setTimeout(() => {
    console.log(name);
    setTimeout(() => console.log(name, 'child'), 20);
    Promise.resolve().then(() => console.log(name, 'then'));
  }, 50);
}

// prints in browser:
// > a
// > a then
// > b
// > b then
// > a child
// > b child
