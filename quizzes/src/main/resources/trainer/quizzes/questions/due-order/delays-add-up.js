// @rule due-order
// @level 2
setTimeout(() => console.log('poppy'), 150);
setTimeout(() => {
  console.log('ivy');
  setTimeout(() => console.log('tulip'), 60);
}, 50);
setTimeout(() => console.log('fern'), 80);
