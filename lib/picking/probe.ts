import type { Matrix } from '../core/geometry.js';
import type { Bounds } from '../scene/bounds.js';

/** A few hundred times the rounding error of one operation, as a fraction of the numbers that went into it. */
const ROUNDING = 1e-13;

/**
 * What a search looks for, taken into some node's space: a box given by its centre and its reach to each side. It is a
 * little too large, because rounding must never cost a hit, while a false candidate only costs an exact test.
 */
export class Probe {
  x = 0;
  y = 0;
  reachX = 0;
  reachY = 0;

  /** Takes a world box into the space of a world transform. Returns false if that space is scaled to nothing. */
  aim({ left, top, right, bottom }: Bounds, { a, b, c, d, e, f }: Matrix): boolean {
    const scale = 1 / (a * d - b * c);
    const x = (left + right) / 2;
    const y = (top + bottom) / 2;
    const slack = ROUNDING * (Math.abs(x) + Math.abs(y) + Math.abs(e) + Math.abs(f));
    const reachX = right - x + slack;
    const reachY = bottom - y + slack;
    this.x = (d * (x - e) - c * (y - f)) * scale;
    this.y = (a * (y - f) - b * (x - e)) * scale;
    this.reachX = (Math.abs(d) * reachX + Math.abs(c) * reachY) * Math.abs(scale);
    this.reachY = (Math.abs(b) * reachX + Math.abs(a) * reachY) * Math.abs(scale);
    return Number.isFinite(this.x + this.y);
  }
}

/** Widens a node's box against rounding too. A box whose numbers have overflowed becomes endless. */
export function pad(box: Bounds): Bounds {
  const { left, top, right, bottom } = box;
  const margin = 1e-6 * (right - left + (bottom - top)) + ROUNDING * (Math.abs(left) + Math.abs(top)) + 1e-100;
  const known = margin < Infinity;
  box.left = known ? left - margin : -Infinity;
  box.top = known ? top - margin : -Infinity;
  box.right = known ? right + margin : Infinity;
  box.bottom = known ? bottom + margin : Infinity;
  return box;
}
