// The inner id hides the outer one while it still has no value. Showing the variables must not throw.
{
  const id = setTimeout(() => {
    console.log('outer', id !== undefined);
    {
      const id = setTimeout(() => console.log('inner', id !== undefined));
    }
  });
}

// prints in node:
// > outer true
// > inner true
