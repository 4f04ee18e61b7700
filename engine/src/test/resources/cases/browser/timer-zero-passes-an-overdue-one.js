setTimeout(() => console.log('twenty'), 20);
const end = Date.now() + 80;
while (Date.now() < end) {}
setTimeout(() => console.log('zero'), 0);

// prints in browser:
// > zero
// > twenty
