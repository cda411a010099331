import type { SceneNode } from '../scene/scene-node.js';
import type { Bounds } from './node-area.js';

/** The cells of one size. */
interface Level {
  readonly exponent: number;
  readonly cellSize: number;
  count: number;
}

// A box is eight integers of one array, so that refiling it stays in the cache. Its edges are in steps from its cell's corner.
const NEXT = 0;
const PREVIOUS = 1;
const CELL = 2;
const EXPONENT = 3;
const LEFT = 4;
const TOP = 5;
const RIGHT = 6;
const BOTTOM = 7;
const STRIDE = 8;
const STEPS = 1024;

// A little over a power of two, so that sprites of exactly 32 or 64 pixels fit the tighter level.
const CELL_UNIT = 1.0625;
/** Two to this power is Infinity. */
const ENDLESS = 1024;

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
  /** A box is named by its offset here. Offset 0 stands for none, and takes the writes to a missing neighbour. */
  #boxes = new Int32Array(16 * STRIDE);
  #buckets = new Int32Array(16);
  readonly #nodes: (SceneNode | null)[] = [null];
  readonly #free: number[] = [];
  #levels: Level[] = [];

  constructor(carrier: SceneNode | null) {
    this.carrier = carrier;
  }

  /** Files a node and returns its box. */
  add(node: SceneNode, bounds: Bounds): number {
    const box = this.#free.pop() ?? this.#nodes.length * STRIDE;
    if (box === this.#boxes.length) this.#grow();
    this.#nodes[box / STRIDE] = node;
    this.size++;
    this.#file(box, bounds, this.#levelFor(bounds));
    return box;
  }

  move(box: number, bounds: Bounds): void {
    const old = this.#levelOf(this.#read(box + EXPONENT));
    const extent = extentOf(bounds);
    const level = extent <= old.cellSize && extent * 4 > old.cellSize ? old : this.#levelFor(bounds);
    this.#unlink(box);
    this.#file(box, bounds, level);
    this.#countOut(old);
  }

  remove(box: number): void {
    this.#unlink(box);
    this.#countOut(this.#levelOf(this.#read(box + EXPONENT)));
    this.#nodes[box / STRIDE] = null;
    this.#free.push(box);
    this.size--;
  }

  /** Adds to `found` the nodes whose boxes hold the point. */
  search(x: number, y: number, found: SceneNode[]): void {
    for (const { cellSize, exponent } of this.#levels) {
      for (let corner = 0; corner < 4; corner++) {
        const column = Math.floor(x / cellSize) - (corner & 1);
        const row = Math.floor(y / cellSize) - (corner >> 1);
        const cell = cellAt(column, row);
        const across = stepOf(x / cellSize - column);
        const down = stepOf(y / cellSize - row);
        for (let box = this.#buckets[this.#bucketOf(cell)]; box; box = this.#read(box + NEXT)) {
          if (this.#read(box + CELL) !== cell || this.#read(box + EXPONENT) !== exponent) continue;
          if (across < this.#read(box + LEFT) || across > this.#read(box + RIGHT)) continue;
          const node = down >= this.#read(box + TOP) && down <= this.#read(box + BOTTOM) && this.#nodes[box / STRIDE];
          if (node) found.push(node);
        }
      }
    }
  }

  #read(offset: number): number {
    return this.#boxes[offset] ?? 0;
  }

  #file(box: number, bounds: Bounds, level: Level): void {
    const boxes = this.#boxes;
    const { cellSize } = level;
    const column = Math.floor(bounds.left / cellSize);
    const row = Math.floor(bounds.top / cellSize);
    boxes[box + CELL] = cellAt(column, row);
    boxes[box + EXPONENT] = level.exponent;
    boxes[box + LEFT] = stepOf(bounds.left / cellSize - column);
    boxes[box + TOP] = stepOf(bounds.top / cellSize - row);
    boxes[box + RIGHT] = stepOf(bounds.right / cellSize - column);
    boxes[box + BOTTOM] = stepOf(bounds.bottom / cellSize - row);
    level.count++;
    this.#link(box);
  }

  #levelFor(bounds: Bounds): Level {
    return this.#levelOf(Math.min(Math.ceil(Math.log2(extentOf(bounds) / CELL_UNIT)), ENDLESS) | 0);
  }

  #levelOf(exponent: number): Level {
    for (const level of this.#levels) if (level.exponent === exponent) return level;
    const level = { exponent, cellSize: CELL_UNIT * 2 ** exponent, count: 0 };
    this.#levels.push(level);
    return level;
  }

  #countOut(level: Level): void {
    if (--level.count === 0) this.#levels = this.#levels.filter((other) => other !== level);
  }

  #bucketOf(cell: number): number {
    return Math.imul(cell, 0x9e3779b1) >>> (Math.clz32(this.#buckets.length) + 1);
  }

  #link(box: number): void {
    const bucket = this.#bucketOf(this.#read(box + CELL));
    const next = this.#buckets[bucket] ?? 0;
    this.#boxes[box + NEXT] = next;
    this.#boxes[box + PREVIOUS] = 0;
    this.#boxes[next + PREVIOUS] = this.#buckets[bucket] = box;
  }

  #unlink(box: number): void {
    const next = this.#read(box + NEXT);
    const previous = this.#read(box + PREVIOUS);
    if (previous) this.#boxes[previous + NEXT] = next;
    else this.#buckets[this.#bucketOf(this.#read(box + CELL))] = next;
    this.#boxes[next + PREVIOUS] = previous;
  }

  /** Every box is in use when this is called. */
  #grow(): void {
    const old = this.#boxes;
    this.#boxes = new Int32Array(old.length * 2);
    this.#boxes.set(old);
    this.#buckets = new Int32Array(this.#buckets.length * 2);
    for (let box = STRIDE; box < old.length; box += STRIDE) this.#link(box);
  }
}

function extentOf(bounds: Bounds): number {
  return Math.max(bounds.right - bounds.left, bounds.bottom - bounds.top);
}
