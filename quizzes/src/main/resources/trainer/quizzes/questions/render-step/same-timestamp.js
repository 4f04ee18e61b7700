// @rule render-step
// @level 3
// @runtime browser
let stamp;
function draw(time) {
  console.log(time === stamp ? 'keep' : 'wipe');
  stamp = time;
}
requestAnimationFrame(draw);
const end = Date.now() + 60;
while (Date.now() < end) {}
requestAnimationFrame((time) => {
  requestAnimationFrame(draw);
  draw(time);
});
console.log('canvas');
