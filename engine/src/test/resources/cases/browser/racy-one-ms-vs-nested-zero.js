setTimeout(() => console.log('one'), 1);
setTimeout(() => setTimeout(() => console.log('nested zero')));

// prints in browser:
// > nested zero
// > one
// prints in browser:
// > one
// > nested zero
