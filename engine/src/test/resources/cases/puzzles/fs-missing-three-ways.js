const fs = require('fs');
try {
  fs.readFileSync('gone.txt');
} catch (error) {
  console.log('sync', error.message);
}
try {
  fs.readFile('gone.txt', (error, data) => {
    console.log('callback', error.code, error.errno, error.syscall, data);
    fs.promises.readFile('gone.txt').catch((again) => console.log('promise', again.path));
  });
} catch {
  console.log('never');
}

// prints in node:
// > sync ENOENT: no such file or directory, open 'gone.txt'
// > callback ENOENT -2 open undefined
// > promise gone.txt
