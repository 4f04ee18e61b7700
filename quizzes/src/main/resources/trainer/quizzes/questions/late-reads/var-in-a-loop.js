// @rule late-reads
// @level 1
for (var row = 0; row < 3; row++) {
  setTimeout(() => console.log('row', row), 0);
}
console.log('table');
