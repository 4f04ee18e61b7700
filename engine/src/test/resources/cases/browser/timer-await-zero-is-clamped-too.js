const sleep = () => new Promise((resolve) => setTimeout(resolve));
(async () => {
  for (let round = 1; round <= 8; round++) {
    const slept = sleep();
    let passed = false;
    scheduler.postTask(() => { passed = true; });
    await slept;
    console.log(round, passed);
  }
})();

// prints in browser:
// > 1 false
// > 2 false
// > 3 false
// > 4 false
// > 5 false
// > 6 false
// > 7 true
// > 8 true
