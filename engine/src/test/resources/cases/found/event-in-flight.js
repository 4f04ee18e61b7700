const t = new EventTarget();
t.addEventListener(
  'a',
  (e) => {
    try {
      t.dispatchEvent(e);
    } catch (x) {
      console.log(x.name, x.code, x.message);
    }
  },
  { once: true },
);
t.dispatchEvent(new Event('a'));

// prints in node:
// > Error ERR_EVENT_RECURSION The event "a" is already being dispatched
