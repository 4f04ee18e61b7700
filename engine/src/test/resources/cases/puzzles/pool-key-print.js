const crypto = require('crypto');
crypto.pbkdf2('a', 'b', 10, 4, 'sha256', (e, key) =>
  console.log(
    key,
    Buffer.isBuffer(key),
    [...key],
    `${key.toString('base64')}`,
    Buffer.concat([key]),
    JSON.stringify(key),
  ),
);

// prints in node:
// > <Buffer 80 35 ce 8e> true [ 128, 53, 206, 142 ] gDXOjg== <Buffer 80 35 ce 8e> {"type":"Buffer","data":[128,53,206,142]}
