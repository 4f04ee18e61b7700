fetch('http://').catch((e) => console.log(e.name, e.message));
Promise.resolve().then(() => console.log('p'));

// prints in browser:
// > TypeError Failed to execute 'fetch' on 'Window': Failed to parse URL from http://
// > p
