const timer = setTimeout(() => {}, 5);
console.log(Object.keys(timer).join(), Object.keys(setImmediate(() => {})).length, '_repeat' in timer);

// prints in node:
// > _idleTimeout,_idlePrev,_idleNext,_idleStart,_onTimeout,_timerArgs,_repeat,_destroyed 5 true
