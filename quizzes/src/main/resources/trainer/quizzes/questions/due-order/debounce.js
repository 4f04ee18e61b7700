// @rule due-order
// @level 3
let id;
function press(word) {
  clearTimeout(id);
  id = setTimeout(() => console.log(word), 80);
}
setTimeout(() => press('mango'), 160);
setTimeout(() => console.log('plum'), 200);
setTimeout(() => press('kiwi'), 40);
press('melon');
setTimeout(() => console.log('peach'), 0);
