addEventListener('error', (event) => console.log(event.message));
Promise.resolve().then(() => console.log('one')).then(() => console.log('two')).then(() => console.log('three'));
throw new Error('broken');

// prints in browser:
// > one
// > Uncaught Error: broken
// > two
// > three
