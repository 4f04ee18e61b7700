process.on('exit', (code) => console.log(code));
process.exit(-1);

// prints in node (exit 255):
// > -1
