import { checkFinite } from '../core/checks.js';
import type { Point, Rect } from '../core/geometry.js';

/** A hit area in a node's own space: a rectangle, which `contains` may narrow. Assign it again after changing it. */
export interface HitShape extends Rect {
  /** Asked only about points inside the rectangle. */
  contains?(x: number, y: number): boolean;
}

export function circleShape(centreX: number, centreY: number, radius: number): HitShape {
  checkFinite('radius', radius);
  return {
    x: centreX - radius,
    y: centreY - radius,
    width: 2 * radius,
    height: 2 * radius,
    contains: (x, y) => (x - centreX) ** 2 + (y - centreY) ** 2 <= radius ** 2,
  };
}

/** A polygon, convex or not, filled by the even-odd rule. */
export function polygonShape(corners: readonly Point[]): HitShape {
  const last = corners.at(-1);
  if (!last || corners.length < 3) throw new RangeError('A polygon has too few corners. Pass three or more.');
  const xs = corners.map((corner) => corner.x);
  const ys = corners.map((corner) => corner.y);
  const left = Math.min(...xs);
  const top = Math.min(...ys);
  return {
    x: left,
    y: top,
    width: Math.max(...xs) - left,
    height: Math.max(...ys) - top,
    contains(x, y) {
      let inside = false;
      let from = last;
      for (const to of corners) {
        const spansRow = from.y > y !== to.y > y;
        if (spansRow && x < from.x + ((y - from.y) / (to.y - from.y)) * (to.x - from.x)) inside = !inside;
        from = to;
      }
      return inside;
    },
  };
}
