// @rule late-reads
// @level 2
for (var tab = 0; tab < 2; tab++) {
  setTimeout(() => console.log('tab', tab), 0);
}
for (let id = 0; id < 2; id++) {
  queueMicrotask(() => console.log('id', id));
}
