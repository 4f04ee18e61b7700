// Heavy job: in chunks
// Each photo is a task, so the timer gets in.
// Does "await null" do as well?
function resize(photo) {
  const end = Date.now() + 40;
  while (Date.now() < end);
  console.log('photo', photo);
}

setTimeout(() => console.log('spinner'), 50);

(async () => {
  for (let n = 1; n <= 5; n++) {
    resize(n);
    await new Promise((go) => setTimeout(go));
  }
})();
