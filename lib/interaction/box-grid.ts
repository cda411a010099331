import type { SceneNode } from '../scene/scene-node.js';
import type { Bounds } from './node-area.js';

/** The cells of one size. */
interface Level {
  readonly exponent: number;
  readonly cellSize: number;
  count: number;
}

/** A node's place in a grid. Its edges are in steps from its cell's corner: as integers they need no heap numbers. */
export class Box {
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;
  grid: BoxGrid | null = null;
  level: Level | null = null;
  cell = 0;
  previous: Box | null = null;
  next: Box | null = null;
  readonly node: SceneNode;

  constructor(node: SceneNode) {
    this.node = node;
  }
}

// A little over a power of two, so that sprites of exactly 32 or 64 pixels fit the tighter level.
const CELL_UNIT = 1.0625;

const STEPS = 1024;

/** An endless box gives NaN, and so step 0 of cell 0 of the endless level, which is where every point is too. */
function stepOf(cells: number): number {
  return (cells * STEPS) | 0;
}

function cellAt(column: number, row: number): number {
  return ((column & 0x7fff) << 15) | (row & 0x7fff);
}

/**
 * A hashed grid with one level for each power of two in size. A box is filed once, under its top left corner, in cells
 * at least as large as itself. So a move is O(1), and a point need only look at four cells of each level in use.
 */
export class BoxGrid {
  size = 0;
  /** The node in whose space the boxes are, or null for the world. */
  readonly carrier: SceneNode | null;
  #buckets: (Box | null)[] = new Array<Box | null>(16).fill(null);
  #levels: Level[] = [];

  constructor(carrier: SceneNode | null) {
    this.carrier = carrier;
  }

  /** Files a box that is new, or that is already here and has changed. */
  place(box: Box, bounds: Bounds): void {
    const level = this.#levelFor(box, Math.max(bounds.right - bounds.left, bounds.bottom - bounds.top));
    const { cellSize } = level;
    const column = Math.floor(bounds.left / cellSize);
    const row = Math.floor(bounds.top / cellSize);
    const cell = cellAt(column, row);
    box.left = stepOf(bounds.left / cellSize - column);
    box.top = stepOf(bounds.top / cellSize - row);
    box.right = stepOf(bounds.right / cellSize - column);
    box.bottom = stepOf(bounds.bottom / cellSize - row);
    if (box.level === level && box.cell === cell) return;
    level.count++;
    if (box.grid) this.remove(box);
    box.grid = this;
    box.level = level;
    box.cell = cell;
    if (++this.size > this.#buckets.length) this.#grow();
    this.#link(box);
  }

  remove(box: Box): void {
    const { level, previous, next } = box;
    if (previous) previous.next = next;
    else this.#buckets[this.#bucketOf(box.cell)] = next;
    if (next) next.previous = previous;
    if (level && --level.count === 0) this.#levels = this.#levels.filter((other) => other !== level);
    box.grid = box.level = box.previous = box.next = null;
    this.size--;
  }

  /** Adds to `found` the nodes whose boxes hold the point. */
  search(x: number, y: number, found: SceneNode[]): void {
    for (const level of this.#levels) {
      for (let corner = 0; corner < 4; corner++) {
        const column = Math.floor(x / level.cellSize) - (corner & 1);
        const row = Math.floor(y / level.cellSize) - (corner >> 1);
        const cell = cellAt(column, row);
        const across = stepOf(x / level.cellSize - column);
        const down = stepOf(y / level.cellSize - row);
        for (let box = this.#buckets[this.#bucketOf(cell)]; box; box = box.next) {
          if (box.cell !== cell || box.level !== level) continue;
          if (across >= box.left && across <= box.right && down >= box.top && down <= box.bottom) found.push(box.node);
        }
      }
    }
  }

  #levelFor(box: Box, extent: number): Level {
    if (box.level && extent <= box.level.cellSize && extent * 4 > box.level.cellSize) return box.level;
    const exponent = Math.ceil(Math.log2(extent / CELL_UNIT));
    let level = this.#levels.find((other) => other.exponent === exponent);
    if (!level) this.#levels.push((level = { exponent, cellSize: CELL_UNIT * 2 ** exponent, count: 0 }));
    return level;
  }

  #bucketOf(cell: number): number {
    return Math.imul(cell, 0x9e3779b1) >>> (Math.clz32(this.#buckets.length) + 1);
  }

  #link(box: Box): void {
    const bucket = this.#bucketOf(box.cell);
    box.previous = null;
    box.next = this.#buckets[bucket] ?? null;
    if (box.next) box.next.previous = box;
    this.#buckets[bucket] = box;
  }

  #grow(): void {
    const old = this.#buckets;
    this.#buckets = new Array<Box | null>(old.length * 2).fill(null);
    for (let box of old) {
      while (box) {
        const { next } = box;
        this.#link(box);
        box = next;
      }
    }
  }
}
