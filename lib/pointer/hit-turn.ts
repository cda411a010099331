import type { Point } from '../core/geometry.js';
import type { GameEvent } from '../events/game-event.js';
import type { PointerType } from '../events/touch-point.js';
import { hitListenerOf, reachesAt, type Reach } from '../gestures/pointer-path.js';
import type { RouteHost, Turn } from '../listeners/route.js';
import type { SceneNode } from '../scene/scene-node.js';

/** Gives each node that a pointer reaches its turn, at that node's own place among the touch and mouse listeners. */
export function turnAt(
  host: RouteHost,
  point: Point,
  type: PointerType,
  event: GameEvent,
  deliver: (reach: Reach) => void,
): Turn | null {
  const done: SceneNode[] = [];
  let reaches = reachesAt(host, point, type);
  const nextListener = () => (reaches[0] ? hitListenerOf(reaches[0].hit.node, type) : null);
  if (reaches.length === 0) return null;
  return {
    place() {
      // An earlier listener may have removed the node, which uncovers whatever is beneath.
      if (reaches.length > 0 && !nextListener()) reaches = reachesAt(host, point, type, (node) => done.includes(node));
      return nextListener();
    },
    take() {
      const listener = nextListener();
      const reach = reaches.shift();
      if (!listener || !reach) return false;
      done.push(reach.hit.node);
      for (const observer of host.observers) observer.picked?.(listener, reach.path, reach.covers);
      host.call(listener, event, deliver.bind(undefined, reach));
      return !reach.covers;
    },
  };
}
