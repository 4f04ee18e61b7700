for (const attempt of [
  () => 'abc'.push(1),
  () => [1, 2].foo(),
  () => [].foo(),
  () => (5).foo(),
  () => ({}).f(),
  () => Promise.resolve().done(),
  () => setTimeout(() => {}).then(),
])
  try {
    attempt();
  } catch (error) {
    console.log(error.message);
  }

// prints in node:
// > "abc".push is not a function
// > [1,2].foo is not a function
// > [].foo is not a function
// > 5.foo is not a function
// > {}.f is not a function
// > Promise.resolve(...).done is not a function
// > setTimeout(...).then is not a function
