// @rule settles-once
// @level 3
const words = ['moose', 'mole', 'wolf'];
const pick = new Promise((resolve) => {
  const id = setInterval(() => {
    resolve(words.pop());
    console.log('otter');
    if (words.length === 1) clearInterval(id);
  }, 30);
});
pick.then((word) => console.log(word));
setTimeout(() => {
  pick.then((word) => console.log(word));
}, 150);
