try {
  require('fs');
} catch (error) {
  console.log(error.name, error.message);
}
console.log(this, typeof module, typeof __dirname);

// prints in node:
// > ReferenceError require is not defined
// > undefined undefined undefined
