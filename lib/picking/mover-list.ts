import type { Bounds } from '../scene/bounds.js';
import type { NodeData } from '../scene/running-scene.js';
import type { Probe } from './probe.js';

/** Filing a box in a grid costs about as much as scanning it in this many searches. */
export const PATIENCE = 64;
/** Taking a probe into the parent's space costs about as much as scanning this many boxes. */
const LIST_COST = 32;

/** Whether a node that moves after this many searches is cheaper to scan than to file. Siblings share the list's cost. */
export function keepsMoving(node: NodeData, rest: number): boolean {
  return rest > 0 && rest * (1 + LIST_COST / (node.parent?.children?.slots.length ?? 1)) < PATIENCE;
}

// A shape is a row of numbers: the way from the node's position to the centre of its box, and the box's reach.
const OFFSET_X = 0;
const OFFSET_Y = 1;
const REACH_X = 2;
const REACH_Y = 3;
const STRIDE = 4;

/** The children of one parent that keep moving, with boxes in that parent's space. A move is one store, and a search scans. */
export class MoverList {
  /** Null for the scene's root. */
  readonly parent: NodeData | null;
  /** A node's `storeSlot` is its place here, and the number of its row in the other arrays. */
  readonly nodes: NodeData[] = [];
  /** Rows of x and y. */
  readonly #positions: number[] = [];
  readonly #shapes: number[] = [];
  /** No box reaches further than this to the side of its node's position. */
  #widest = 0;
  #work = 0;
  #sweptAt = 0;

  constructor(parent: NodeData | null) {
    this.parent = parent;
  }

  /** The node has no box until `reshape` gives it one. */
  add(node: NodeData): void {
    if (this.nodes.length === 0) this.#widest = 0;
    node.store = this;
    node.storeSlot = this.nodes.push(node) - 1;
    this.#positions.push(NaN, NaN);
    this.#shapes.push(NaN, NaN, NaN, NaN);
  }

  remove(node: NodeData): void {
    const slot = node.storeSlot;
    const last = this.nodes.pop();
    if (last && last !== node) this.nodes[(last.storeSlot = slot)] = last;
    removeRow(this.#positions, slot, 2);
    removeRow(this.#shapes, slot, STRIDE);
    node.store = node.positions = null;
  }

  /** A node that is turned gets the box that holds it at every angle, so that turning further is only a move. */
  reshape(node: NodeData, box: Bounds, writesThrough: boolean): void {
    const slot = node.storeSlot;
    let x = (box.left + box.right) / 2 - node.x;
    let y = (box.top + box.bottom) / 2 - node.y;
    let reachX = (box.right - box.left) / 2;
    let reachY = (box.bottom - box.top) / 2;
    if (node.rotation !== 0) {
      reachX = reachY = Math.sqrt((Math.abs(x) + reachX) ** 2 + (Math.abs(y) + reachY) ** 2);
      x = y = 0;
    }
    this.#shapes[slot * STRIDE + OFFSET_X] = x;
    this.#shapes[slot * STRIDE + OFFSET_Y] = y;
    this.#shapes[slot * STRIDE + REACH_X] = reachX;
    this.#shapes[slot * STRIDE + REACH_Y] = reachY;
    this.#positions[slot * 2] = node.x;
    this.#positions[slot * 2 + 1] = node.y;
    this.#widest = Math.max(this.#widest, Math.abs(x) + reachX);
    node.positions = writesThrough ? this.#positions : null;
  }

  /** Adds to `found` the nodes whose boxes touch the probe. An endless box is NaN here, and is always found. */
  search(probe: Probe, found: NodeData[]): void {
    const positions = this.#positions;
    const { x } = probe;
    const reach = this.#widest + probe.reachX;
    for (let index = 0; index < positions.length; index += 2) {
      if (!(Math.abs((positions[index] ?? 0) - x) > reach)) this.#collect(index >> 1, probe, found);
    }
  }

  /**
   * Counts a search. Each time the searches have cost as much as filing the whole list would, adds to `resting` the nodes
   * that have not moved since the time before.
   */
  sweep(now: number, resting: NodeData[]): void {
    this.#work += this.nodes.length + LIST_COST;
    if (this.#work < this.nodes.length * PATIENCE) return;
    for (const node of this.nodes) if (node.movedAt <= this.#sweptAt) resting.push(node);
    this.#work = 0;
    this.#sweptAt = now;
  }

  #collect(slot: number, probe: Probe, found: NodeData[]): void {
    const shapes = this.#shapes;
    const row = slot * STRIDE;
    const x = (this.#positions[slot * 2] ?? 0) + (shapes[row + OFFSET_X] ?? 0);
    const y = (this.#positions[slot * 2 + 1] ?? 0) + (shapes[row + OFFSET_Y] ?? 0);
    if (Math.abs(y - probe.y) > (shapes[row + REACH_Y] ?? 0) + probe.reachY) return;
    if (Math.abs(x - probe.x) > (shapes[row + REACH_X] ?? 0) + probe.reachX) return;
    const node = this.nodes[slot];
    if (node) found.push(node);
  }
}

/** The last row takes the place of the removed one. */
function removeRow(rows: number[], slot: number, stride: number): void {
  for (let index = (slot + 1) * stride - 1; index >= slot * stride; index--) {
    const value = rows.pop() ?? 0;
    if (index < rows.length) rows[index] = value;
  }
}
