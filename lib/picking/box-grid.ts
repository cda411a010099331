import type { Bounds } from '../scene/bounds.js';
import type { NodeData } from '../scene/running-scene.js';
import type { Probe } from './probe.js';

// A box is a row of integers in one array. Links hold a row's offset plus one, so that 0 means none.
const LEFT = 0;
const TOP = 1;
/** The width in the upper half, and the height in the lower. */
const SIZE = 2;
const NEXT = 3;
const PREVIOUS = 4;
/** The hash table has a bucket for each row. This column holds the first box in it, and is no part of the row's own box. */
const BUCKET = 5;
const STRIDE = 6;

/** Edges are kept in steps, this many to a cell. They wrap at 32 bits, which can only add false candidates. */
const STEPS = 256;

/**
 * A hashed grid of boxes that are no larger than its cells. A box is filed once, under its top left corner. So a move is
 * O(1), and a search for a point need only look at four cells.
 */
export class BoxGrid {
  /** A node's `storeSlot` is its place here, and the number of its row. */
  readonly nodes: NodeData[] = [];
  readonly cellWidth: number;
  readonly cellHeight: number;
  #rows = new Int32Array(2 * STRIDE);
  #hashShift = 31;

  constructor(cellWidth: number, cellHeight: number) {
    this.cellWidth = cellWidth;
    this.cellHeight = cellHeight;
  }

  /** Files a node that is in this grid or in no store. */
  file(node: NodeData, box: Bounds): void {
    if (node.store === this) this.#unlink(node.storeSlot * STRIDE);
    else {
      if (this.nodes.length * STRIDE === this.#rows.length) this.#resize(-1);
      node.store = this;
      node.storeSlot = this.nodes.push(node) - 1;
    }
    const row = node.storeSlot * STRIDE;
    const scaleX = STEPS / this.cellWidth;
    const scaleY = STEPS / this.cellHeight;
    const left = Math.floor(box.left * scaleX);
    const top = Math.floor(box.top * scaleY);
    const size = ((Math.floor(box.right * scaleX) - left) << 16) | (Math.floor(box.bottom * scaleY) - top);
    this.#write(row, left, top, size);
  }

  /** The last box takes the place of the removed one, so that the rows have no gaps. */
  remove(node: NodeData): void {
    const row = node.storeSlot * STRIDE;
    const last = this.nodes.pop();
    this.#unlink(row);
    node.store = null;
    const end = this.nodes.length * STRIDE;
    if (last && last !== node) {
      this.#unlink(end);
      this.#write(row, this.#read(end + LEFT), this.#read(end + TOP), this.#read(end + SIZE));
      this.nodes[(last.storeSlot = node.storeSlot)] = last;
    }
    if (end > 0 && end * 16 < this.#rows.length) this.#resize(3);
  }

  /** Adds to `found` the nodes whose boxes touch the probe. */
  search(probe: Probe, found: NodeData[]): void {
    if (this.nodes.length === 0) return;
    const scaleX = STEPS / this.cellWidth;
    const scaleY = STEPS / this.cellHeight;
    const left = Math.floor((probe.x - probe.reachX) * scaleX);
    const top = Math.floor((probe.y - probe.reachY) * scaleY);
    const right = Math.floor((probe.x + probe.reachX) * scaleX);
    const bottom = Math.floor((probe.y + probe.reachY) * scaleY);
    const columns = Math.floor(right / STEPS) - Math.floor(left / STEPS) + 2;
    const lines = Math.floor(bottom / STEPS) - Math.floor(top / STEPS) + 2;
    const collect = (row: number): void => {
      const size = this.#read(row + SIZE);
      if ((right - this.#read(row + LEFT)) >>> 0 > right - left + (size >> 16)) return;
      if ((bottom - this.#read(row + TOP)) >>> 0 > bottom - top + (size & 0xffff)) return;
      const node = this.nodes[row / STRIDE];
      if (node) found.push(node);
    };
    if (!(columns * lines < this.nodes.length)) {
      for (let slot = 0; slot < this.nodes.length; slot++) collect(slot * STRIDE);
      return;
    }
    for (let column = 0; column < columns; column++) {
      const x = (right - column * STEPS) & -STEPS;
      for (let line = 0; line < lines; line++) {
        const y = (bottom - line * STEPS) & -STEPS;
        for (let link = this.#read(this.#bucketAt(x, y)); link; link = this.#read(link - 1 + NEXT)) {
          const row = link - 1;
          // Other cells share the bucket.
          if ((this.#read(row + LEFT) & -STEPS) === x && (this.#read(row + TOP) & -STEPS) === y) collect(row);
        }
      }
    }
  }

  #read(offset: number): number {
    return this.#rows[offset] ?? 0;
  }

  /** The offset of the bucket for the cell that holds a point, which is given in steps. */
  #bucketAt(x: number, y: number): number {
    // The cells of a column get neighbouring buckets, so that a search reads few cache lines.
    const hash = Math.imul(x >> 8, 0x9e3779b1) + ((y >> 8) << this.#hashShift);
    return (hash >>> this.#hashShift) * STRIDE + BUCKET;
  }

  #write(row: number, left: number, top: number, size: number): void {
    const rows = this.#rows;
    const bucket = this.#bucketAt(left, top);
    const next = this.#read(bucket);
    rows[row + LEFT] = left;
    rows[row + TOP] = top;
    rows[row + SIZE] = size;
    rows[row + NEXT] = next;
    // PREVIOUS is the offset of whichever link points at this box.
    rows[row + PREVIOUS] = bucket;
    rows[bucket] = row + 1;
    if (next) rows[next - 1 + PREVIOUS] = row + NEXT;
  }

  #unlink(row: number): void {
    const next = this.#read(row + NEXT);
    const previous = this.#read(row + PREVIOUS);
    this.#rows[previous] = next;
    if (next) this.#rows[next - 1 + PREVIOUS] = previous;
  }

  /** Halves the table this many times. -1 doubles it. */
  #resize(halvings: number): void {
    const old = this.#rows;
    this.#rows = new Int32Array(old.length / 2 ** halvings);
    this.#hashShift += halvings;
    for (let row = 0; row < this.nodes.length * STRIDE; row += STRIDE) {
      this.#write(row, old[row + LEFT] ?? 0, old[row + TOP] ?? 0, old[row + SIZE] ?? 0);
    }
  }
}
