addEventListener('error', () => console.log('error event'));
scheduler.postTask(() => { throw new Error('failed'); }).catch((error) => console.log('caught', error.message));
scheduler.postTask(async () => 'value').then(console.log);

// prints in browser:
// > caught failed
// > value
