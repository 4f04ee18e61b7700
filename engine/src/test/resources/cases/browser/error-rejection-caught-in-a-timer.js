onunhandledrejection = (event) => console.log('unhandled', event.reason);
onrejectionhandled = (event) => console.log('handled late', event.reason);
const early = Promise.reject('early');
const late = Promise.reject('late');
setTimeout(() => early.catch(() => console.log('in time')));
setTimeout(() => {
  late.catch(() => console.log('caught'));
  setTimeout(() => console.log('timer'));
}, 100);

// prints in browser:
// > in time
// > unhandled late
// > caught
// > handled late late
// > timer
