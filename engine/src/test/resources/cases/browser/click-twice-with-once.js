// @click #button
// @click #button
let count = 0;
button.addEventListener('click', () => console.log('once', ++count), { once: true });
button.addEventListener('click', () => setTimeout(() => console.log('always', ++count)));

// prints in browser:
// > once 1
// > always 2
// > always 3
