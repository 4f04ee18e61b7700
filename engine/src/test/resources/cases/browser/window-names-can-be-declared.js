var status = 404;
var length = 3;
function open() { return 'mine'; }
let history = [1];
var event = 'party';
const inner = () => 'hidden id';
function print(text) { console.log(text); }
var top = 5;
print([typeof status, length, open(), history, event, inner(), top === window, String(window)].join());

// prints in browser:
// > string,3,mine,1,party,hidden id,true,[object Window]
