// @rule rejection-path
// @level 3
const failed = Promise.reject(new Error());
failed
  .then(() => console.log('keel'))
  .catch(() => console.log('deck'))
  .then(() => console.log('flag'));
failed
  .catch(() => console.log('oar'))
  .catch(() => console.log('hull'))
  .then(() => console.log('sail'));
