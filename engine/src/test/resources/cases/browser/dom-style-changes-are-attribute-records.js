new MutationObserver((records) => {
  for (const record of records) console.log(record.attributeName, record.oldValue);
}).observe(outer, { attributeOldValue: true });
outer.style.display = 'none';
outer.style.display = 'block';
outer.style.display = 'block';
outer.classList.add('busy');
outer.classList.add('busy');
outer.hidden = true;
console.log(outer.style.display, outer.className);

// prints in browser:
// > block outer busy
// > style null
// > style display: none;
// > class outer
// > class outer busy
// > hidden null
