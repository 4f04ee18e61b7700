const os = require('os');
const http = require('node:http');
const stream = require('stream');
setImmediate(() => console.log('immediate'));
console.log(typeof os, typeof stream, http === require('http'));

// prints in node:
// > object function true
// > immediate
