setTimeout(() => console.log('timer'), 500);
requestAnimationFrame(() => requestAnimationFrame(() => console.log('second frame')));
requestIdleCallback(() => {});
Promise.resolve().then(() => console.log('then'));

// prints in browser:
// > then
// > second frame
// > timer
