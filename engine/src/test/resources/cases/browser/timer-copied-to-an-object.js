const clock = { later: setTimeout };
try {
  clock.later(() => console.log('never'));
} catch (error) {
  console.log(error.name, error.message);
}

// prints in browser:
// > TypeError Illegal invocation
