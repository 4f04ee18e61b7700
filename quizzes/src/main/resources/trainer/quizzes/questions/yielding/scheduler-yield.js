// @rule yielding
// @level 3
// @runtime browser
async function search() {
  console.log('titles');
  await Promise.resolve();
  console.log('authors');
  await scheduler.yield();
  console.log('reviews');
}
search();
scheduler.postTask(() => console.log('caret'), {
  priority: 'user-blocking',
});
