// @rule timer-clamp
// @level 3
// @runtime browser
function nested(left) {
  if (left === 0) console.log('thread');
  else setTimeout(nested, 0, left - 1);
}
function flat(count) {
  for (let i = 1; i <= count; i++) {
    setTimeout(() => {
      if (i === count) console.log('inbox');
    }, 0);
  }
}
nested(30);
flat(12);
setTimeout(() => console.log('badge'), 50);
