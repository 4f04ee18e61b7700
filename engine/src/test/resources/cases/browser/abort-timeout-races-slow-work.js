const slow = (signal) => new Promise((resolve, reject) => {
  const id = setTimeout(resolve, 300, 'finished');
  signal.addEventListener('abort', () => { clearTimeout(id); reject(signal.reason); });
});
slow(AbortSignal.timeout(30)).catch((error) => console.log(error.name, error.message));
const controller = new AbortController();
slow(controller.signal).catch((error) => console.log(error.name, error.message));
controller.abort();
console.log('aborted', controller.signal.aborted);

// prints in browser:
// > aborted true
// > AbortError signal is aborted without reason
// > TimeoutError signal timed out
