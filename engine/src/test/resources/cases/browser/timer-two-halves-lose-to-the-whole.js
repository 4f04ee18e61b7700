setTimeout(() => setTimeout(() => console.log('two halves'), 50), 50);
setTimeout(() => console.log('whole'), 100);

// prints in browser:
// > whole
// > two halves
