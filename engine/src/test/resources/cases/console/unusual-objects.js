const keys = new Map([['a', 1], ['b', 2]]).keys();
keys.next();
console.log(keys, keys.next(), new Map([[1, 2]]).entries(), new Set([1]).values());
console.log(new Proxy({ a: 1 }, { get() { console.log('trap'); } }));
console.log({ get lazy() { console.log('getter'); }, [Symbol('s')]: 1, 'a-b': 2 });
console.log(new (class Stack extends Array {})(2), new (class Cache extends Map {})(), Object.create(null));
console.log(new SharedArrayBuffer(2), new WeakSet(), 'ab'.match(/a/), [1, , , 4]);
console.log((function () { return arguments; })(1, 'a'));
console.log(["it's", `"both'`, 'tab\t', '\ud800']);
console.log([{ [Symbol.for('nodejs.util.inspect.custom')]: (depth) => `<depth ${depth}>` }]);
console.dir({ b: { c: { d: { e: 1 } } }, a: 1 }, { depth: null, sorted: true });
console.dir({ a: [1] }, { compact: false });

// prints in node:
// > [Map Iterator] {  } { value: 'b', done: false } [Map Entries] { [ 1, 2 ] } [Set Iterator] { 1 }
// > { a: 1 }
// > { lazy: [Getter], 'a-b': 2, Symbol(s): 1 }
// > Stack(2) [ <2 empty items> ] Cache(0) [Map] {} [Object: null prototype] {}
// > SharedArrayBuffer { [Uint8Contents]: <00 00>, [byteLength]: 2 } WeakSet { <items unknown> } [ 'a', index: 0, input: 'ab', groups: undefined ] [ 1, <2 empty items>, 4 ]
// > [Arguments] { '0': 1, '1': 'a' }
// > [ "it's", `"both'`, 'tab\t', '\ud800' ]
// > [ <depth 1> ]
// > {
// >   a: 1,
// >   b: { c: { d: { e: 1 } } }
// > }
// > {
// >   a: [
// >     1
// >   ]
// > }
