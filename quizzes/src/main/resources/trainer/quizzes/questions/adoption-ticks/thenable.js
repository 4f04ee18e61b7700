// @rule adoption-ticks
// @level 3
const show = (word) => console.log(word);
const start = Promise.resolve();
const thenable = {
  then(resolve) {
    console.log('melon');
    resolve('plum');
  },
};
start.then(() => Promise.resolve('lime'))
  .then(show);
start.then(() => thenable).then(show);
start.then(() => 'fig').then(show);
