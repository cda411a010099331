import type { Point } from '../core/geometry.js';
import { checkDispatcher } from '../dispatch/check-dispatcher.js';
import type { AnyDispatcher } from '../dispatch/event-dispatcher.js';
import { compareDrawOrder } from '../scene/draw-order.js';
import type { SceneNode } from '../scene/scene-node.js';
import { isHit } from './node-area.js';
import { firstHearing } from './node-listeners.js';
import { indexOf, type SpatialIndex } from './spatial-index.js';

/**
 * The visible nodes of the running scene whose areas hold a world point, topmost first, with or without listeners. From
 * the first call on, the dispatcher's index follows every node that has an area, and not only those with pointer listeners.
 */
export function nodesAt(dispatcher: AnyDispatcher, point: Point): SceneNode[] {
  const index = indexOf(checkDispatcher(dispatcher).scene);
  index.includeEveryNode();
  return index
    .candidatesAt(point)
    .filter((node) => isHit(node, point))
    .sort((a, b) => compareDrawOrder(b, a));
}

/** @internal The topmost node at a point among those with a listener of this kind that hears. */
export function targetAt(index: SpatialIndex, point: Point, type: 'pointer' | 'focus' = 'pointer'): SceneNode | null {
  return index.topmostAt(point, (node) => firstHearing(node, type) !== null);
}
