// @rule next-tick-waits
// @level 3
// @runtime node
export function notify(mail, chat) {
  process.nextTick(() => console.log(mail));
  queueMicrotask(() => console.log(chat));
}
setTimeout(() => notify('digest', 'ping'), 0);
notify('welcome', 'hello');
await null;
console.log('profile');
