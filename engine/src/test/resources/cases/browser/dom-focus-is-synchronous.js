const field = document.createElement('input');
document.body.append(field);
field.addEventListener('input', () => console.log('input', field.value));
field.value = 'typed';
queueMicrotask(() => field.dispatchEvent(new Event('input')));
field.focus();
console.log(document.activeElement === field);

// prints in browser:
// > true
// > input typed
