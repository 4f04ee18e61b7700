const idle = setTimeout(() => console.log('idle'), 100);
setTimeout(() => {
  console.log('activity');
  idle.refresh();
}, 60);
setTimeout(() => console.log('130'), 130);

// prints in node:
// > activity
// > 130
// > idle
