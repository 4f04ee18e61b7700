const t = new EventTarget();
t.addEventListener('a', () => console.log('plain'));
t.addEventListener('a', () => console.log('capture'), true);
t.dispatchEvent(new Event('a'));

// prints in node:
// > plain
// > capture
