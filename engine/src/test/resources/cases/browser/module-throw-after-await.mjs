addEventListener('error', (event) => console.log(event.message));
await null;
Promise.resolve().then(() => console.log('one')).then(() => console.log('two')).then(() => console.log('three'));
throw new Error('broken');

// prints in browser:
// > one
// > two
// > Uncaught Error: broken
// > three
