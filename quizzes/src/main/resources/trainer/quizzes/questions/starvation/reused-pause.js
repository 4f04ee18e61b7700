// @rule starvation
// @level 3
// @ask ever invoice
const jobs = [];
const pause = new Promise((resolve) => {
  setTimeout(resolve, 10);
});
async function work() {
  while (jobs.length === 0) await pause;
  console.log(jobs.pop());
}
setTimeout(() => jobs.push('invoice'), 50);
work();
console.log('worker');
