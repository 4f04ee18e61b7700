requestAnimationFrame(() => {
  setTimeout(() => console.log('after paint'));
  requestAnimationFrame(() => console.log('next frame'));
  console.log('before paint');
});

// prints in browser:
// > before paint
// > after paint
// > next frame
