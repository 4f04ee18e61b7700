// @rule microtasks-first
// @level 2
function pack() {
  setTimeout(() => console.log('fog'), 0);
  console.log('rain');
}
function ship() {
  queueMicrotask(() => console.log('frost'));
  console.log('mist');
}
pack();
ship();
