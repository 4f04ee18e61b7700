// @click #button
const target = document.querySelector('button');
target.addEventListener('click', () => { target.remove(); console.log('removed', target.isConnected); });
outer.addEventListener('click', (event) => console.log('still bubbles', event.target.parentNode));

// prints in browser:
// > removed false
// > still bubbles null
