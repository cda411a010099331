import { compareOrder } from './order.js';
import type { Registration } from './registration.js';

const CHUNK_SIZE = 32;

/** A sorted list cut into short arrays, none of them empty, so that an insertion or a removal shifts only a few entries. */
export class SortedChunks {
  chunks: Registration[][] = [];

  insert(entry: Registration): void {
    const { chunks } = this;
    let chunk = chunks[chunks.length - 1];
    if (!chunk || endsBefore(chunk, entry)) {
      if (chunk && chunk.length < CHUNK_SIZE) chunk.push(entry);
      else chunks.push((chunk = [entry]));
      entry.chunk = chunk;
      return;
    }
    const chunkIndex = countWhile(chunks, entry, endsBefore);
    chunk = entry.chunk = chunks[chunkIndex] ?? chunk;
    chunk.splice(countWhile(chunk, entry, comesBefore), 0, entry);
    if (chunk.length >= 2 * CHUNK_SIZE) chunks.splice(chunkIndex + 1, 0, adopt(chunk.splice(CHUNK_SIZE)));
  }

  /** Needs no comparison, so the entry's node may have moved or left. */
  delete(entry: Registration): void {
    const { chunk } = entry;
    if (!chunk) return;
    entry.chunk = null;
    // Shifting by hand is several times faster than splice on arrays this short.
    let carried = chunk.pop();
    for (let index = chunk.length - 1; carried && carried !== entry; index--) {
      const displaced = chunk[index];
      chunk[index] = carried;
      carried = displaced;
    }
    if (chunk.length === 0) this.chunks.splice(this.chunks.indexOf(chunk), 1);
  }

  /** Starts again on new arrays, and leaves the old ones as they are for a dispatch that is walking them. */
  reset(sorted: readonly Registration[]): void {
    this.chunks = [];
    for (let start = 0; start < sorted.length; start += CHUNK_SIZE) {
      this.chunks.push(adopt(sorted.slice(start, start + CHUNK_SIZE)));
    }
  }

  list(): Registration[] {
    const entries = [];
    for (const chunk of this.chunks) for (const entry of chunk) entries.push(entry);
    return entries;
  }
}

function adopt(chunk: Registration[]): Registration[] {
  for (const entry of chunk) entry.chunk = chunk;
  return chunk;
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
