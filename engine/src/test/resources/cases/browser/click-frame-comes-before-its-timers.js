// @click #button
button.onclick = () => {
  setTimeout(() => console.log('timer'));
  scheduler.postTask(() => console.log('urgent'), { priority: 'user-blocking' });
  requestAnimationFrame(() => console.log('frame'));
  queueMicrotask(() => console.log('microtask'));
};

// prints in browser:
// > microtask
// > frame
// > urgent
// > timer
