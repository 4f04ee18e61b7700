setTimeout(() => console.log('timer'));
addEventListener('load', () => console.log('load'));
document.addEventListener('DOMContentLoaded', () => console.log('DOMContentLoaded'));
console.log('module');

// prints in browser:
// > module
// > DOMContentLoaded
// > load
// > timer
