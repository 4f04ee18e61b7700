function greet(name) { console.log('hello', name); }
setTimeout(greet('now'), 50);
setTimeout("console.log('from a string')", 0);
setTimeout(greet, 0, 'later');
console.log('end');

// prints in browser:
// > hello now
// > end
// > from a string
// > hello later
