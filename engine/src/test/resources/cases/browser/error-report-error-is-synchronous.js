addEventListener('error', (event) => console.log('heard', event.message, event.lineno));
reportError(new RangeError('told'));
console.log('goes on');
setTimeout(() => { throw 'plain text'; });

// prints in browser:
// > heard Uncaught RangeError: told 2
// > goes on
// > heard Uncaught plain text 4
