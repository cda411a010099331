import { rectContains, untransformPoint, type Point, type Rect } from '../../core/geometry.js';
import { measure, rectOf } from '../../scene/bounds.js';
import type { HitShape } from '../../scene/hit-shape.js';
import type { SceneSource } from './scene-source.js';

// Questions about the objects that are not mirrored, such as the label and the background that make up a button.

export const NOWHERE: Rect = { x: 0, y: 0, width: 0, height: 0 };
/** The bounds of a shape that has `contains` but no bounds of its own. */
export const EVERYWHERE: Rect = { x: -1e7, y: -1e7, width: 2e7, height: 2e7 };
/** The bounds of a larger group would cost more to check, at each read of its node, than they save. */
const MAX_MEASURED = 256;

export function shapeHolds(shape: HitShape, { x, y }: Point): boolean {
  return rectContains(shape, x, y) && (shape.contains?.(x, y) ?? true);
}

/** Whether any of these siblings, or a descendant of one, covers a point of their parent's space. */
export function anyCovers<Item extends object>(
  source: SceneSource<Item>,
  siblings: readonly Item[],
  point: Point,
): boolean {
  const groups = [{ items: siblings, point }];
  for (const group of groups) {
    for (const item of group.items) {
      const { visible, area, clip } = source.describe(item);
      const local = untransformPoint(source.transformOf(item), group.point.x, group.point.y);
      if (!visible || (clip && !shapeHolds(clip, local))) continue;
      if (area && shapeHolds(area, local)) return true;
      const items = source.childrenOf(item);
      if (items.length > 0) groups.push({ items, point: local });
    }
  }
  return false;
}

/** A rectangle, in an object's own space, that holds all that it and its descendants cover. */
export function boundsOfSubtree<Item extends object>(source: SceneSource<Item>, root: Item): Rect {
  const state = source.describe(root);
  const parts = [{ item: root, state, parent: -1, rect: state.clip ?? state.area }];
  for (const [parent, part] of parts.entries()) {
    if (part.state.clip) continue;
    for (const item of source.childrenOf(part.item)) {
      const state = source.describe(item);
      if (state.visible) parts.push({ item, state, parent, rect: state.clip ?? state.area });
    }
  }
  // Children come after their parents, so each rectangle is whole by the time that it is passed up.
  for (const { item, parent, rect } of parts.toReversed()) {
    const outer = parts[parent];
    if (!outer || !rect) continue;
    const box = rectOf(measure(rect, source.transformOf(item)));
    if (Number.isFinite(box.width + box.height)) outer.rect = outer.rect ? unite(outer.rect, box) : box;
  }
  return parts[0]?.rect ?? NOWHERE;
}

/** Changes whenever `boundsOfSubtree` may. NaN if any of the objects cannot tell, and Infinity if they are too many. */
export function versionOfSubtree<Item extends object>(source: SceneSource<Item>, root: Item): number {
  const items = listIfFew(source, root);
  if (!items) return Infinity;
  let sum = items.length;
  for (const [index, item] of items.entries()) {
    const moves = item === root ? 0 : (source.transformVersionOf?.(item) ?? NaN);
    // Irrational weights keep changes to different objects from cancelling out.
    sum += ((source.stateVersionOf?.(item) ?? NaN) + moves * Math.E) * Math.sqrt(index + Math.PI);
  }
  return sum;
}

function listIfFew<Item extends object>(source: SceneSource<Item>, root: Item): Item[] | null {
  const items = [root];
  for (const item of items) {
    const children = source.childrenOf(item);
    if (items.length + children.length > MAX_MEASURED) return null;
    items.push(...children);
  }
  return items;
}

export function unite(a: Rect, b: Rect): Rect {
  return rectOf({
    left: Math.min(a.x, b.x),
    top: Math.min(a.y, b.y),
    right: Math.max(a.x + a.width, b.x + b.width),
    bottom: Math.max(a.y + a.height, b.y + b.height),
  });
}
