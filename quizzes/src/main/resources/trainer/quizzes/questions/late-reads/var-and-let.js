// @rule late-reads
// @level 2
for (var tab = 0; tab < 2; tab++) {
  setTimeout(() => console.log('tab', tab), 0);
}
for (let n = 0; n < 2; n++) {
  queueMicrotask(() => console.log('view', n));
}
