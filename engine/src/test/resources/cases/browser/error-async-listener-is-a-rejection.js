// @click #button
addEventListener('error', () => console.log('error event'));
addEventListener('unhandledrejection', (event) => console.log('rejection', event.reason.message));
button.addEventListener('click', async () => { throw new Error('in a listener'); });
button.addEventListener('click', () => setTimeout(() => console.log('timer')));

// prints in browser:
// > rejection in a listener
// > timer
