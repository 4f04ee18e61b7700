async function* rows() {
  try {
    yield 'a';
    yield 'b';
  } finally {
    await require('timers/promises').setImmediate();
    console.log('cleanup');
  }
}
(async () => {
  for await (const row of rows()) {
    console.log(row);
    break;
  }
  console.log('after');
})();

// prints in node:
// > a
// > cleanup
// > after
