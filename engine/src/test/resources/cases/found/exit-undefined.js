process.exitCode = 4;
process.on('exit', (c) => console.log(c, process.exitCode));
process.exit(undefined);

// prints in node:
// > 0 undefined
