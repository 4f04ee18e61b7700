// @rule timer-clamp
// @level 2
// @runtime browser
let percent = 0;
const id = setInterval(() => {
  percent += 2;
  if (percent === 70) console.log('nearly');
  if (percent === 100) {
    clearInterval(id);
    console.log('full');
  }
}, 0);
setTimeout(() => console.log('hint'), 30);
console.log('bar');
