// @rule drain-extends
// @level 2
let laps = 0;
function lap() {
  console.log('viola');
  laps += 1;
  if (laps < 3) queueMicrotask(lap);
}
setTimeout(() => console.log('flute'), 0);
queueMicrotask(lap);
console.log('tuba');
