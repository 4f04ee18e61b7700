exports.a = 1;
module.exports = { b: 2 };
exports.c = 3;
console.log(module.exports, exports, module.parent);

// prints in node:
// > { b: 2 } { a: 1, c: 3 } null
