// @rule late-reads
// @level 1
let theme = 'light';
setTimeout(() => console.log(theme), 0);
console.log(theme);
theme = 'dark';
console.log('menu');
