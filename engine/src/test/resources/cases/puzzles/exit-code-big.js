process.on('exit', (code) => console.log(code));
process.exit(300);

// prints in node (exit 44):
// > 300
