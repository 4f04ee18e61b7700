const first = setTimeout(() => console.log('cleared by clearInterval'));
const second = setInterval(() => console.log('cleared by clearTimeout'));
console.log(first, second, typeof first, requestAnimationFrame(() => {}), requestIdleCallback(() => {}));
clearInterval(first);
clearTimeout(String(second));

// prints in browser:
// > 1 2 number 1 1
