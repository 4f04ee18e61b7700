process.on('uncaughtException', (error) => console.log(error.message.split('reason ')[1]));
for (const reason of [[1], null, undefined, new Map(), new (class Box {})(), 'text']) Promise.reject(reason);

// prints in node:
// > "[object Array]".
// > "null".
// > "undefined".
// > "#<Map>".
// > "#<Box>".
// > "text".
