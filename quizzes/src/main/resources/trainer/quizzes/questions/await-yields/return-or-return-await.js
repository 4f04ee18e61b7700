// @rule await-yields
// @level 3
const row = Promise.resolve();
async function getUser() {
  return row;
}
async function getTeam() {
  return await row;
}
getUser().then(() => console.log('user'));
getTeam().then(() => console.log('team'));
row
  .then(() => console.log('index'))
  .then(() => console.log('stats'))
  .then(() => console.log('audit'));
