// @rule timer-clamp
// @level 3
// @runtime browser
function poll(tries) {
  if (tries < 10) {
    setTimeout(() => poll(tries + 1), 0);
    return;
  }
  setTimeout(() => console.log('save'), 3);
  setTimeout(() => console.log('close'), 0);
  console.log('found');
}
poll(0);
console.log('search');
