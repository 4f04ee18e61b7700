// A real click and click()
// After a real click the stack empties between
// listeners. Under click() it does not.
const button = document.querySelector('button');

for (const name of ['save', 'close']) {
  button.addEventListener('click', () => {
    console.log(name);
    queueMicrotask(() => console.log(name, 'done'));
  });
}

console.log('- by script');
button.click();
setTimeout(() => console.log('- by hand'));
// @click button
