setInterval(() => console.log('beat'), 100).unref();
setTimeout(() => console.log('last'), 250);

// prints in node:
// > beat
// > beat
// > last
