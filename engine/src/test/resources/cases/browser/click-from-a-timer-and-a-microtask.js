button.addEventListener('click', () => { Promise.resolve().then(() => console.log('then')); console.log('one'); });
button.addEventListener('click', () => console.log('two'));
setTimeout(button.click.bind(button));
queueMicrotask(() => button.click());

// prints in browser:
// > one
// > two
// > then
// > one
// > two
// > then
