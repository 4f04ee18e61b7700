try { null.x; } catch (error) { console.log(error.stack.split('\n')[0], Object.keys(error)); }
Promise.reject(new AggregateError([])).catch((error) => console.log('own:', error.message));
Promise.all(5)
  .catch((error) => { error.message = 'changed'; throw error; })
  .catch((error) => console.log(error.message));
Promise.allSettled([Promise.any([Promise.reject(1)])]).then(([{ reason }]) => console.log(reason.message));

// prints in node:
// > TypeError: Cannot read properties of null (reading 'x') []
// > own: 
// > changed
// > All promises were rejected
