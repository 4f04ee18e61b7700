const nextFrame = () => new Promise(requestAnimationFrame);
(async () => {
  for (let step = 1; step <= 3; step++) {
    await nextFrame();
    console.log('step', step);
  }
})();
requestAnimationFrame(() => console.log('same frame as step 1'));

// prints in browser:
// > step 1
// > same frame as step 1
// > step 2
// > step 3
