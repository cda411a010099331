import type { Bounds } from '../picking/node-area.js';
import type { SceneNode } from '../scene/scene-node.js';
import { intersect } from './boxes.js';
import type { FocusRegistration } from './focus-callbacks.js';
import type { FocusStops } from './focus-stops.js';
import { compareTabOrder } from './tab-order.js';

export interface StopSearch {
  /** Infinity rules a node out. */
  cost(node: SceneNode): number;
  /** A world box that is touched by every node whose cost is at most `reach`. */
  region(reach: number): Bounds;
  /** The first reach to try. */
  readonly firstReach: number;
}

/** The index takes only finite boxes. */
const FARTHEST = 1e18;

/** The cheapest open stop of a scope. Among many it widens a search of the spatial index, so the far ones cost nothing. */
export function nearestStop(stops: FocusStops, scope: SceneNode | null, search: StopSearch): FocusRegistration | null {
  const few = stops.few(scope);
  if (few) return cheapest(few, search).entry;
  const extent = stops.measureExtent();
  const whole = extent && intersect(search.region(FARTHEST), extent);
  for (let reach = search.firstReach || 1; ; reach *= 4) {
    const region = search.region(reach);
    const { entry, cost } = cheapest(stops.near(whole && intersect(region, whole), scope), search);
    if (cost <= reach || !whole || contains(region, whole) || !(reach < FARTHEST)) return entry;
  }
}

function cheapest(entries: FocusRegistration[], search: StopSearch): { entry: FocusRegistration | null; cost: number } {
  let best: FocusRegistration | null = null;
  let lowest = Infinity;
  for (const entry of entries) {
    const cost = search.cost(entry.node);
    if (cost < lowest || (best && cost === lowest && compareTabOrder(entry, best) < 0)) {
      best = entry;
      lowest = cost;
    }
  }
  return { entry: best, cost: lowest };
}

function contains(outer: Bounds, inner: Bounds): boolean {
  return (
    outer.left <= inner.left && outer.top <= inner.top && outer.right >= inner.right && outer.bottom >= inner.bottom
  );
}
