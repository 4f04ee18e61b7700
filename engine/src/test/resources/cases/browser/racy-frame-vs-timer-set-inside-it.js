setTimeout(() => {
  requestAnimationFrame(() => setTimeout(() => console.log('from the frame'), 10));
  setTimeout(() => console.log('beside the frame'), 20);
}, 100 + Math.random() * 17);

// prints in browser:
// > beside the frame
// > from the frame
// prints in browser:
// > from the frame
// > beside the frame
