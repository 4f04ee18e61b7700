// @click #button
window.addEventListener('click', (event) => console.log('window', event.eventPhase), true);
document.body.addEventListener('click', function () { console.log('body', this === document.body); });
document.onclick = () => console.log('document', window.event.type);
addEventListener('click', { handleEvent: (event) => console.log('object', event.composedPath().length) });

// prints in browser:
// > window 1
// > body true
// > document click
// > object 7
