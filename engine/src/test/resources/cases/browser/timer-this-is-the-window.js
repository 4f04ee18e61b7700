var name = 'page';
const user = {
  name: 'user',
  plain() { setTimeout(function () { console.log(this.name, this === window); }); },
  arrow() { setTimeout(() => console.log(this.name)); },
  show() { console.log(this.name); },
};
user.plain();
user.arrow();
setTimeout(user.show);
setTimeout(user.show.bind(user));

// prints in browser:
// > page true
// > user
// > page
// > user
