function fetch(url) { return Promise.resolve(url); }
function Node(value) { this.value = value; }
class Event {}
const Map = null;
var scheduler = { run() {} };
var outer;
function inner() { return typeof outer; }
function alert(text) { console.log('mine', text); }
fetch('/a').then((url) => alert([url, new Node(1).value, inner(), typeof scheduler.run].join()));
button.addEventListener('click', (event) => console.log(event instanceof Event, new Set([1]).size, { Map }.Map));
button.click();

// prints in browser:
// > false 1 null
// > mine /a,1,undefined,function
