// @rule due-order
// @level 2
setTimeout(() => console.log('poppy'), 400);
setTimeout(() => {
  console.log('ivy');
  setTimeout(() => console.log('tulip'), 150);
}, 100);
setTimeout(() => console.log('fern'), 200);
