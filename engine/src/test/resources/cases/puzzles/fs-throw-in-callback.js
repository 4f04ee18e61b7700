const fs = require('fs');
process.on('exit', (code) => console.log('exit', code));
try {
  fs.readFile('gone.txt', (error) => {
    if (error) throw error;
  });
} catch {
  console.log('caught');
}
console.log('after');

// prints in node (exit 1):
// > after
// > exit 1
