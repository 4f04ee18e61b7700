// @rule due-order
// @level 3
let id;
function press(word) {
  clearTimeout(id);
  id = setTimeout(() => console.log(word), 200);
}
setTimeout(() => press('mango'), 500);
setTimeout(() => console.log('plum'), 600);
setTimeout(() => press('kiwi'), 100);
press('melon');
setTimeout(() => console.log('peach'), 0);
