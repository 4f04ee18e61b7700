// @rule yielding
// @level 1
async function index(books) {
  for (const book of books) {
    console.log(book);
    await Promise.resolve();
  }
}
setTimeout(() => console.log('keypress'), 0);
index(['poems', 'atlas', 'novel']);
