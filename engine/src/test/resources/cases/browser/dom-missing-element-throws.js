setTimeout(() => console.log('timer'));
try {
  document.querySelector('#nothing').addEventListener('click', () => {});
} catch (error) {
  console.log(error.message);
}

// prints in browser:
// > Cannot read properties of null (reading 'addEventListener')
// > timer
