// @rule render-step
// @level 2
// @runtime browser
let score = 0;
let requested = false;
function draw() {
  requested = false;
  console.log('score', score);
}
async function add(points) {
  score += points;
  console.log('star');
  if (!requested) requestAnimationFrame(draw);
  requested = true;
}
add(5).then(() => add(10));
