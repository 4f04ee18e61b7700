console.log('%s is %d, or %i, or %f', 'size', '0x10', '3.9px', '1.5e1x');
console.log('%s %s %s %s', { a: { b: 1 } }, { toString: () => 'own' }, -0, 5n);
console.log('%j %O', { a: [1] }, { a: { b: { c: { d: 1 } } } });
console.log('%o', [1, { a: 2 }]);
console.log('%cstyled', 'color: red');
console.log('100%% %x %s %s', 'one');
console.log('100%%');
console.log(1, '%s', 2);

// prints in node:
// > size is 16, or 3, or 15
// > { a: [Object] } own -0 5n
// > {"a":[1]} { a: { b: { c: [Object] } } }
// > [ 1, { a: 2 }, [length]: 2 ]
// > styled
// > 100% %x one %s
// > 100%%
// > 1 %s 2
