process.on('uncaughtException', (e, o) => console.log('caught', e.message, o));
process.on('unhandledRejection', () => console.log('un'));
const t = new EventTarget();
t.addEventListener('a', async () => {
  throw new Error('x');
});
t.dispatchEvent(new Event('a'));

// prints in node:
// > caught x uncaughtException
