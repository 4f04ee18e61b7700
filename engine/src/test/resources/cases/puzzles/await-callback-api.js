const fs = require('fs');
(async () => {
  await fs.readFile(__filename, () => console.log('read'));
  console.log('after await');
  await setTimeout(() => console.log('timer'), 50);
  console.log('end');
})();

// prints in node:
// > after await
// > end
// > read
// > timer
