// @rule next-tick-first
// @level 3
// @runtime node
const { EventEmitter } = require('node:events');
function connect() {
  const db = new EventEmitter();
  process.nextTick(() => {
    console.log('socket');
    db.emit('open');
  });
  return db;
}
let db;
async function migrate() {
  await null;
  db.on('open', () => console.log('tables'));
  console.log('schema');
}
migrate();
db = connect();
db.on('open', () => console.log('pool'));
