process.env.UV_THREADPOOL_SIZE = 1;
const { pbkdf2 } = require('crypto');
pbkdf2('a', 'b', 50000, 64, 'sha512', () => console.log('slow'));
pbkdf2('a', 'b', 1, 8, 'sha1', (error, key) => console.log('quick', error, key.toString('hex')));

// prints in node:
// > slow
// > quick null b08f749cb72e94be
