import { rectContains, untransformPoint, type Point } from '../core/geometry.js';
import { areaOf, measure, type Bounds } from '../scene/bounds.js';
import type { SceneNode } from '../scene/scene-node.js';
import { worldOf } from '../scene/world-state.js';

export { areaOf, measure, type Bounds };

export function worldBoundsOf(node: SceneNode): Bounds {
  const world = worldOf(node);
  return measure(areaOf(node.$tree), world);
}

/** The part of those that lies within the bounds of each clipping ancestor. */
export function clippedBoundsOf(node: SceneNode): Bounds {
  const bounds = worldBoundsOf(node);
  for (let clipper = worldOf(node).clipper; clipper; clipper = worldOf(clipper).clipper) {
    const clip = worldBoundsOf(clipper);
    for (const side of ['left', 'top'] as const) bounds[side] = Math.max(bounds[side], clip[side]);
    for (const side of ['right', 'bottom'] as const) bounds[side] = Math.min(bounds[side], clip[side]);
  }
  return bounds;
}

/** Whether a world point is in the node's own area, hidden or clipped as it may be. */
export function covers(node: SceneNode, point: Point): boolean {
  const { x, y } = untransformPoint(worldOf(node), point.x, point.y);
  if (!rectContains(areaOf(node.$tree), x, y)) return false;
  try {
    return node.$tree.hitShape?.contains?.(x, y) ?? true;
  } catch (error) {
    node.$scene?.observer.report(error);
    return false;
  }
}

/** Whether a world point hits the node: it is shown, and the point is in its area and in that of each clipping ancestor. */
export function isHit(node: SceneNode, point: Point): boolean {
  if (!worldOf(node).visible) return false;
  for (let next: SceneNode | null = node; next; next = worldOf(next).clipper) if (!covers(next, point)) return false;
  return true;
}
