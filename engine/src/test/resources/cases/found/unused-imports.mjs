import os from 'os';
import * as http from 'node:http';
import 'node:net';
console.log('start');

// prints in node:
// > start
