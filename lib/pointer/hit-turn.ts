import type { Point } from '../core/geometry.js';
import type { Hit } from '../events/event-pointer.js';
import type { GameEvent } from '../events/game-event.js';
import type { PointerRegistration } from '../gestures/pointer-callbacks.js';
import { coverAt, coveringListenerOf, pathTo } from '../gestures/pointer-path.js';
import type { RouteHost, Turn } from '../listeners/route.js';

/** Delivers a press or a wheel along a path of pointer listeners. */
export type Delivery = (hit: Hit, path: PointerRegistration[]) => void;

/** The turn of the node under a point, at that node's own place among the touch and mouse listeners. */
export function turnAt(host: RouteHost, point: Point, event: GameEvent, deliver: Delivery): Turn | null {
  let hit = coverAt(host, point);
  let cover: PointerRegistration | null = null;
  if (!hit) return null;
  return {
    place() {
      // An earlier listener may have removed the node, which uncovers whatever is beneath.
      if (hit && !coveringListenerOf(hit.node)) hit = coverAt(host, point);
      return (cover = hit && coveringListenerOf(hit.node));
    },
    take() {
      if (!hit || !cover) return;
      const path = pathTo(hit.node);
      for (const observer of host.observers) observer.picked?.(cover, path);
      host.call(cover, event, deliver.bind(undefined, hit, path));
    },
  };
}
