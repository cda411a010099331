import type { Bounds } from '../scene/bounds.js';
import type { NodeData } from '../scene/running-scene.js';
import { BoxGrid } from './box-grid.js';

/** A box that is this many times as long as it is wide goes in cells that are long too. */
const THIN = 16;

/** The resting boxes that move as one, in the coordinates of the node that carries them. It has a grid for each size. */
export class Space {
  /** Null for the world's own space. */
  readonly carrier: NodeData | null;
  grids: BoxGrid[] = [];
  /** Holds every box that has been filed here, or is null if none has. */
  bounds: Bounds | null = null;
  /** How many nodes would have to be looked at again if the carrier gave up this space. */
  size = 0;
  /** How many searches have come here since the carrier last moved, which was at `movedAt`. */
  visits = 0;
  movedAt = 0;
  /** The carrier is waiting to be filed with the new bounds. */
  queued = false;

  constructor(carrier: NodeData | null) {
    this.carrier = carrier;
  }

  /** The grid with the tightest cells that hold a box. */
  gridFor(box: Bounds): BoxGrid {
    const boxWidth = box.right - box.left;
    const boxHeight = box.bottom - box.top;
    let width = Math.max(boxWidth, boxHeight);
    let height = width;
    while (width > THIN * boxWidth) width /= THIN;
    while (height > THIN * boxHeight) height /= THIN;
    for (const grid of this.grids) if (fits(width, grid.cellWidth) && fits(height, grid.cellHeight)) return grid;
    const grid = new BoxGrid(cellFor(width), cellFor(height));
    this.grids = [...this.grids.filter(({ nodes }) => nodes.length > 0), grid];
    return grid;
  }

  /** Makes the bounds hold a box, and returns whether they had to grow. */
  extend(box: Bounds): boolean {
    const old = this.bounds;
    if (old && box.left >= old.left && box.top >= old.top && box.right <= old.right && box.bottom <= old.bottom) {
      return false;
    }
    this.bounds = union(old ?? box, box);
    return true;
  }

  /** Counts a search, and returns whether the searches since the last move have cost more than merging would. */
  visit(movedAt: number): boolean {
    if (movedAt !== this.movedAt) this.visits = 0;
    this.movedAt = movedAt;
    let cost = this.size;
    for (const { nodes } of this.grids) cost += nodes.length;
    return ++this.visits > cost;
  }
}

export function union(a: Bounds, b: Bounds): Bounds {
  return {
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  };
}

function fits(length: number, cell: number): boolean {
  return length <= cell && 2 * length >= cell;
}

/** A little over a power of two, so that sprites of exactly 32 or 64 pixels fit the tighter cells. */
function cellFor(length: number): number {
  return 1.0625 * 2 ** Math.ceil(Math.log2(length / 1.0625));
}
