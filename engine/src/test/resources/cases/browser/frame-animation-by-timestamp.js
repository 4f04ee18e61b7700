let start;
function step(time) {
  start ??= time;
  const progress = Math.min((time - start) / 200, 1);
  outer.style.width = `${progress * 100}px`;
  if (progress < 1) requestAnimationFrame(step);
  else console.log('done', outer.style.width);
}
requestAnimationFrame(step);

// prints in browser:
// > done 100px
