// @rule timer-clamp
// @level 2
// @runtime node
const delays = { mail: 1, sms: 0, push: 0.5 };
for (const name of Object.keys(delays)) {
  const send = () => console.log(name);
  setTimeout(send, delays[name]);
}
setTimeout(() => console.log('fax'));
console.log('outbox');
