for (const address of ['http://', 'https:///']) fetch(address).catch((e) => console.log(e.name, e.message));

// prints in node:
// > TypeError Failed to parse URL from http://
// > TypeError Failed to parse URL from https:///
