process.exitCode = 4;
process.on('exit', (c) => console.log(c, process.exitCode));
process.exit(null);

// prints in node:
// > 0 undefined
