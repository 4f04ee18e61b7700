// @rule listener-checkpoint
// @level 2
// @runtime browser
// @click #button
function listen(id, now, soon) {
  const element = document.getElementById(id);
  element.addEventListener('click', () => {
    queueMicrotask(() => console.log(soon));
    console.log(now);
  });
}
listen('outer', 'panel', 'track');
listen('button', 'save', 'flash');
setTimeout(() => console.log('page'), 0);
