// Array.fromAsync. Each await is one of the standard's, so it takes the same microtasks.

/** @type {(items: any, map?: (item: unknown, index: number) => unknown, self?: unknown) => Promise<unknown[]>} */
async function fromAsync(items, map, self) {
  const all = [];
  if (items[Symbol.asyncIterator] || items[Symbol.iterator]) {
    for await (const item of items) all[all.length] = map ? await map.call(self, item, all.length) : item;
  } else {
    for (const held of Array.from(items)) {
      const item = await held;
      all[all.length] = map ? await map.call(self, item, all.length) : item;
    }
  }
  return all;
}

module.exports = { fromAsync };
