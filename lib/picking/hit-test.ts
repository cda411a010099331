import { badValue, checkFinite } from '../core/checks.js';
import type { Point, Rect } from '../core/geometry.js';
import { checkDispatcher } from '../dispatch/check-dispatcher.js';
import type { AnyDispatcher } from '../dispatch/event-dispatcher.js';
import { compareDrawOrder, compareInTree } from '../scene/draw-order.js';
import type { SceneNode } from '../scene/scene-node.js';
import { IDENTITY } from '../scene/transform.js';
import { isHit, measure } from './node-area.js';
import { hitsWithin } from './overlap.js';
import { indexOf, type SpatialIndex } from './spatial-index.js';

/**
 * The visible nodes of the running scene whose areas hold a world point, topmost first, with or without listeners. From
 * the first call on, the dispatcher's index follows every node that has an area, and not only those with pointer listeners.
 */
export function nodesAt(dispatcher: AnyDispatcher, point: Point): SceneNode[] {
  if (Object(point) !== point || typeof point.x !== 'number' || typeof point.y !== 'number')
    throw badValue('The point', point, 'an object with the numbers x and y');
  return fullIndexOf(dispatcher)
    .candidatesAt(point)
    .filter((node) => isHit(node, point))
    .sort((a, b) => compareDrawOrder(b, a));
}

/**
 * The nodes that `nodesAt` would find at some point of a world rectangle, topmost first. The width and height may be
 * negative, as they are when a marquee is dragged up or to the left.
 */
export function nodesIn(dispatcher: AnyDispatcher, rect: Rect): SceneNode[] {
  if (Object(rect) !== rect) throw badValue('The rectangle', rect, 'an object with x, y, width and height');
  for (const key of ['x', 'y', 'width', 'height'] as const) checkFinite(`The rectangle's ${key}`, rect[key]);
  const box = measure(rect, IDENTITY);
  const hits = hitsWithin(fullIndexOf(dispatcher).search(box), box);
  return hits.sort((a, b) => compareInTree(b, a)).map((node) => node.owner);
}

function fullIndexOf(dispatcher: AnyDispatcher): SpatialIndex {
  const { scene } = checkDispatcher(dispatcher);
  scene.source?.refresh?.(null);
  const index = indexOf(scene);
  index.includeEveryNode();
  return index;
}
