const jobs = ['a', 'b', 'c'];
function work(deadline) {
  console.log(jobs.shift(), deadline.didTimeout, deadline.timeRemaining() <= 50);
  while (deadline.timeRemaining() > 0) {}
  if (jobs.length > 0) requestIdleCallback(work);
}
requestIdleCallback(work);

// prints in browser:
// > a false true
// > b false true
// > c false true
