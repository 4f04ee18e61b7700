// A module that awaits does not wait for the value of its last statement.
await null;
console.log('awaited');
new Promise(() => {}); // Never settles.

// prints in node:
// > awaited
