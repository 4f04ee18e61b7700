async function* numbers() {
  console.log('begin');
  yield 1;
  await new Promise(setImmediate);
  yield 2;
  console.log('finish');
}
(async () => {
  for await (const n of numbers()) {
    console.log(n);
    process.nextTick(() => console.log('tick', n));
  }
  console.log('done');
})();
setImmediate(() => console.log('immediate'));

// prints in node:
// > begin
// > 1
// > tick 1
// > immediate
// > 2
// > finish
// > done
// > tick 2
