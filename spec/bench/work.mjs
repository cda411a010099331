// What every case shares: seeded randomness, and callbacks that leave a checksum of who was called in what order.

export const SIZES = [100, 1_000, 10_000, 100_000];

export const tally = { sum: 0 };

export function note(value) {
  tally.sum = (Math.imul(tally.sum, 31) + value) & 0x3fffffff;
}

/** Returns a function that gives whole numbers below its argument. */
export function seeded(seed = 1) {
  let state = seed;
  return (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return Math.floor(((state >>> 0) / 2 ** 32) * limit);
  };
}

export function range(length, make = (index) => index) {
  return Array.from({ length }, (_, index) => make(index));
}

export function shuffled(items, random) {
  const copy = [...items];
  for (let index = copy.length - 1; index > 0; index--) {
    const other = random(index + 1);
    [copy[index], copy[other]] = [copy[other], copy[index]];
  }
  return copy;
}

// Separate function literals, as in a game. Closures of one literal would be inlined into every emitter's loop.
const CALLBACKS = [
  (id) => () => note(id + 1),
  (id) => () => note(id + 2),
  (id) => () => note(id + 3),
  (id) => () => note(id + 4),
  (id) => () => note(id + 5),
  (id) => () => note(id + 6),
  (id) => () => note(id + 7),
  (id) => () => note(id + 8),
];

export function callback(id) {
  return CALLBACKS[id % CALLBACKS.length](id);
}

/** The same for callbacks that read a payload: from the event, or as the bare argument that emitters pass. */
export const READERS = {
  event: [
    (event) => note(event.userData + 1),
    (event) => note(event.userData + 2),
    (event) => note(event.userData + 3),
    (event) => note(event.userData + 4),
    (event) => note(event.userData + 5),
    (event) => note(event.userData + 6),
    (event) => note(event.userData + 7),
    (event) => note(event.userData + 8),
  ],
  bare: [
    (data) => note(data + 1),
    (data) => note(data + 2),
    (data) => note(data + 3),
    (data) => note(data + 4),
    (data) => note(data + 5),
    (data) => note(data + 6),
    (data) => note(data + 7),
    (data) => note(data + 8),
  ],
};

/** One contender for each entry of `makers`, all doing the same `work`. */
export function contenders(makers, work) {
  return Object.fromEntries(
    Object.entries(makers).map(([name, make]) => [name, async (size) => work(await make(), size)]),
  );
}

export function pick(object, ...keys) {
  return Object.fromEntries(keys.map((key) => [key, object[key]]));
}
