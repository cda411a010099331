import type { Point } from '../core/geometry.js';
import { worldBoundsOf, type Bounds } from '../picking/node-area.js';
import { isWithin } from '../scene/draw-order.js';
import type { SceneNode } from '../scene/scene-node.js';
import { worldOf } from '../scene/world-state.js';

/** Null if the boxes do not touch. */
export function intersect(a: Bounds, b: Bounds): Bounds | null {
  const left = Math.max(a.left, b.left);
  const top = Math.max(a.top, b.top);
  const right = Math.min(a.right, b.right);
  const bottom = Math.min(a.bottom, b.bottom);
  return left <= right && top <= bottom ? { left, top, right, bottom } : null;
}

export function centreOf({ left, top, right, bottom }: Bounds): Point {
  return { x: (left + right) / 2, y: (top + bottom) / 2 };
}

export function sizeOf({ left, top, right, bottom }: Bounds): number {
  return Math.max(right - left, bottom - top);
}

/** The shortest move that puts a box in a view. Of a box that is too large, the top left shows. */
export function shiftInto(box: Bounds, view: Bounds): Point {
  return {
    x: Math.max(Math.min(view.right - box.right, 0), view.left - box.left),
    y: Math.max(Math.min(view.bottom - box.bottom, 0), view.top - box.top),
  };
}

/** Where a box would be once it had been scrolled into a view, less whatever does not fit. */
export function scrolledInto(box: Bounds, view: Bounds): Bounds {
  const { x, y } = shiftInto(box, view);
  return intersect({ left: box.left + x, top: box.top + y, right: box.right + x, bottom: box.bottom + y }, view) ?? box;
}

/**
 * The part of a node's world box that its clipping ancestors leave, or null if they leave none.
 * @param scope - This ancestor and those above it do not clip.
 */
export function visibleBoundsOf(node: SceneNode, scope?: SceneNode | null): Bounds | null {
  let box = worldBoundsOf(node);
  for (let clipper = worldOf(node).clipper; clipper; clipper = worldOf(clipper).clipper) {
    if (scope && isWithin(scope, clipper)) break;
    const rest = intersect(box, worldBoundsOf(clipper));
    if (!rest || (hasArea(box) && !hasArea(rest))) return null;
    box = rest;
  }
  return box;
}

export function hasArea({ left, top, right, bottom }: Bounds): boolean {
  return left < right && top < bottom;
}
