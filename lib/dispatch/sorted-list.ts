import { compareOrder } from '../listeners/order.js';
import type { Registration } from '../listeners/registration.js';

const CHUNK_SIZE = 32;

/**
 * Registrations in hearing order. They are linked, which is the fastest way to walk them, and also filed in short arrays,
 * none of them empty, so that a binary search finds a place and an insertion shifts only a few.
 */
export class SortedList {
  first: Registration | null = null;
  #chunks: Registration[][] = [];

  insert(entry: Registration): void {
    const chunks = this.#chunks;
    const last = chunks.at(-1)?.at(-1) ?? null;
    if (!last || comesBefore(last, entry)) {
      this.append(entry, last);
      return;
    }
    const chunkIndex = countWhile(chunks, entry, endsBefore);
    const chunk = (entry.$chunk = chunks[chunkIndex] ?? []);
    const index = countWhile(chunk, entry, comesBefore);
    const following = chunk[index] ?? last;
    this.#link(following.$preceding, entry);
    this.#link(entry, following);
    chunk.splice(index, 0, entry);
    if (chunk.length < 2 * CHUNK_SIZE) return;
    const upper = chunk.splice(CHUNK_SIZE);
    for (const moved of upper) moved.$chunk = upper;
    chunks.splice(chunkIndex + 1, 0, upper);
  }

  /** Adds an entry that is known to come after `last`, the last one. */
  append(entry: Registration, last: Registration | null): void {
    let chunk = last?.$chunk;
    if (chunk && chunk.length < CHUNK_SIZE) chunk.push(entry);
    else this.#chunks.push((chunk = [entry]));
    entry.$chunk = chunk;
    entry.$following = null;
    this.#link(last, entry);
  }

  /** Needs no comparison, so the entry's node may have moved or left. */
  delete(entry: Registration): void {
    const { $chunk: chunk } = entry;
    if (!chunk) return;
    this.#link(entry.$preceding, entry.$following);
    entry.$chunk = entry.$preceding = entry.$following = null;
    // Shifting by hand is several times faster than splice on arrays this short.
    let carried = chunk.pop();
    for (let index = chunk.length - 1; carried && carried !== entry; index--) {
      const displaced = chunk[index];
      chunk[index] = carried;
      carried = displaced;
    }
    if (chunk.length === 0) this.#chunks.splice(this.#chunks.indexOf(chunk), 1);
  }

  /** Every entry must then be appended again. */
  clear(): void {
    this.first = null;
    this.#chunks = [];
  }

  list(): Registration[] {
    const entries = [];
    for (let entry = this.first; entry; entry = entry.$following) entries.push(entry);
    return entries;
  }

  #link(preceding: Registration | null, following: Registration | null): void {
    if (preceding) preceding.$following = following;
    else this.first = following;
    if (following) following.$preceding = preceding;
  }
}

function comesBefore(other: Registration | undefined, entry: Registration): boolean {
  return other !== undefined && compareOrder(other, entry) < 0;
}

function endsBefore(chunk: Registration[], entry: Registration): boolean {
  return comesBefore(chunk[chunk.length - 1], entry);
}

/** A binary search for the length of the prefix that passes the test. */
function countWhile<Item>(
  items: Item[],
  entry: Registration,
  test: (item: Item, entry: Registration) => boolean,
): number {
  let low = 0;
  for (let high = items.length; low < high;) {
    const middle = (low + high) >> 1;
    if (test(items[middle] as Item, entry)) low = middle + 1;
    else high = middle;
  }
  return low;
}
