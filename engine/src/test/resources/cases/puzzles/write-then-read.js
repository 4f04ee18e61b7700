const fs = require('fs');
fs.writeFile('w1.txt', 'one', (error) => {
  console.log('written', error);
  fs.appendFile('w1.txt', ' two', () => {
    fs.readFile('w1.txt', 'utf8', (_, text) => {
      console.log(text);
      fs.unlink('w1.txt', () => console.log(fs.existsSync('w1.txt')));
    });
  });
});
console.log('asked');

// prints in node:
// > asked
// > written null
// > one two
// > false
