import type { Bounds } from '../scene/bounds.js';
import type { SceneNode } from '../scene/scene-node.js';
import type { Probe } from './probe.js';

/** Filing a box in a grid costs about as much as scanning it in this many searches. */
export const PATIENCE = 48;
/** Taking a probe into the parent's space costs about as much as scanning this many boxes. */
const LIST_COST = 16;

// A box is a row of numbers: the node's position, the way from there to the box's centre, and the box's reach.
const X = 0;
const Y = 1;
const OFFSET_X = 2;
const OFFSET_Y = 3;
const REACH_X = 4;
const REACH_Y = 5;
const STRIDE = 6;

/** The children of one parent that keep moving, with boxes in that parent's space. A move is two stores, and a search scans. */
export class MoverList {
  /** Null for the scene's root. */
  readonly parent: SceneNode | null;
  /** A node's `$storeSlot` is its place here, and the number of its row. */
  readonly nodes: SceneNode[] = [];
  readonly #rows: number[] = [];
  #work = 0;
  #sweptAt = 0;

  constructor(parent: SceneNode | null) {
    this.parent = parent;
  }

  /** The node has no box until `reshape` gives it one. */
  add(node: SceneNode): void {
    node.$store = this;
    node.$storeSlot = this.nodes.push(node) - 1;
    this.#rows.push(NaN, NaN, NaN, NaN, NaN, NaN);
  }

  remove(node: SceneNode): void {
    const rows = this.#rows;
    const slot = node.$storeSlot;
    const last = this.nodes.pop();
    node.$store = null;
    if (last && last !== node) this.nodes[(last.$storeSlot = slot)] = last;
    for (let column = STRIDE - 1; column >= 0; column--) {
      const value = rows.pop() ?? 0;
      if (last !== node) rows[slot * STRIDE + column] = value;
    }
  }

  move(node: SceneNode): void {
    const row = node.$storeSlot * STRIDE;
    this.#rows[row + X] = node.x;
    this.#rows[row + Y] = node.y;
  }

  /** A node that is turned gets the box that holds it at every angle, so that turning further is only a move. */
  reshape(node: SceneNode, box: Bounds): void {
    const rows = this.#rows;
    const row = node.$storeSlot * STRIDE;
    const x = (box.left + box.right) / 2 - node.x;
    const y = (box.top + box.bottom) / 2 - node.y;
    const reachX = (box.right - box.left) / 2;
    const reachY = (box.bottom - box.top) / 2;
    const turned = node.rotation !== 0;
    const radius = turned ? Math.sqrt((Math.abs(x) + reachX) ** 2 + (Math.abs(y) + reachY) ** 2) : 0;
    rows[row + OFFSET_X] = turned ? 0 : x;
    rows[row + OFFSET_Y] = turned ? 0 : y;
    rows[row + REACH_X] = turned ? radius : reachX;
    rows[row + REACH_Y] = turned ? radius : reachY;
    this.move(node);
  }

  /** Adds to `found` the nodes whose boxes touch the probe. An endless box is NaN here, and is always found. */
  search({ x, y, reachX, reachY }: Probe, found: SceneNode[]): void {
    const rows = this.#rows;
    for (let row = 0; row < rows.length; row += STRIDE) {
      if (Math.abs((rows[row + X] ?? 0) + (rows[row + OFFSET_X] ?? 0) - x) > (rows[row + REACH_X] ?? 0) + reachX)
        continue;
      if (Math.abs((rows[row + Y] ?? 0) + (rows[row + OFFSET_Y] ?? 0) - y) > (rows[row + REACH_Y] ?? 0) + reachY)
        continue;
      const node = this.nodes[row / STRIDE];
      if (node) found.push(node);
    }
  }

  /**
   * Counts a search. Each time the searches have cost as much as filing the whole list would, adds to `resting` the nodes
   * that have not moved since the time before.
   */
  sweep(now: number, resting: SceneNode[]): void {
    this.#work += this.nodes.length + LIST_COST;
    if (this.#work < this.nodes.length * PATIENCE) return;
    for (const node of this.nodes) if (node.$movedAt <= this.#sweptAt) resting.push(node);
    this.#work = 0;
    this.#sweptAt = now;
  }
}
