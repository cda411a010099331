import { compareDrawOrder } from '../scene/draw-order.js';
import type { SceneNode } from '../scene/scene-node.js';
import type { FocusRegistration } from './focus-callbacks.js';
import type { FocusStops } from './focus-stops.js';

/** As in HTML, positive indices come first and in order, and the rest follow the tree. */
export function compareTabOrder(a: FocusRegistration, b: FocusRegistration): number {
  return rankOf(a) - rankOf(b) || compareDrawOrder(a.node, b.node);
}

/** The Tab stop after `from` if `step` is 1, or before it if -1. From nowhere, it is the first or the last. */
export function nextTabStop(
  stops: FocusStops,
  scope: SceneNode | null,
  from: FocusRegistration | null,
  step: number,
): FocusRegistration | null {
  const ranked = (): FocusRegistration[] => [...stops.ranked].filter((entry) => stops.isOpen(entry, scope));
  let best: FocusRegistration | null = null;
  for (const entry of stops.few(scope) ?? ranked().concat(nextUnranked(stops, scope, from, step) ?? [])) {
    if ((entry.listener.tabIndex ?? 0) < 0 || (best && step * compareTabOrder(entry, best) >= 0)) continue;
    if (!from || (entry.node !== from.node && step * compareTabOrder(entry, from) > 0)) best = entry;
  }
  return best;
}

/** Every stop, hidden or not, in Tab's order. Those that Tab skips are in their places in the tree. */
export function listInTabOrder(stops: FocusStops): FocusRegistration[] {
  const unranked = [];
  for (let entry = stops.sortedFront(); entry; entry = neighbourOf(entry, -1))
    if (stops.has(entry) && !stops.ranked.has(entry)) unranked.push(entry);
  return [...stops.ranked].sort(compareTabOrder).concat(unranked.reverse());
}

/** Follows the dispatcher's own order of listeners, so that a step costs the same among any number of stops. */
function nextUnranked(
  stops: FocusStops,
  scope: SceneNode | null,
  from: FocusRegistration | null,
  step: number,
): FocusRegistration | null {
  let entry = stops.sortedFront();
  if (from && !stops.ranked.has(from)) entry = from;
  else if (step > 0) for (let behind = entry; behind; behind = neighbourOf(behind, -1)) entry = behind;
  while (entry && (entry.node === from?.node || entry.listener.tabIndex || !stops.isOpen(entry, scope)))
    entry = neighbourOf(entry, step);
  return entry;
}

/** The focus listener that is drawn next if `step` is 1, or just before if -1. */
function neighbourOf(entry: FocusRegistration, step: number): FocusRegistration | null {
  return (step > 0 ? entry.$preceding : entry.$following) as FocusRegistration | null;
}

function rankOf({ listener: { tabIndex = 0 } }: FocusRegistration): number {
  return tabIndex > 0 ? tabIndex : Infinity;
}
