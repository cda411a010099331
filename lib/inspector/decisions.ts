import type { Contender } from '../listeners/observer.js';
import { firstOn, type Registration } from '../listeners/registration.js';
import type { SceneNode } from '../scene/scene-node.js';
import { isDropTarget } from '../gestures/drop-targets.js';
import { listenerLabel, nodeLabel } from './labels.js';
import { silenceOf } from './reasons.js';

/** Such as `drag of the pointer listener on "list" won the press, against click of the pointer listener on "row"`. Null with no rival. */
export function describeWin(winner: Contender, rivals: readonly Contender[]): string | null {
  const label = ({ gesture, owner }: Contender): string =>
    `${gesture?.name ?? 'a gesture'} of the ${listenerLabel(owner)}`;
  const losers = new Set(rivals.map(label));
  losers.delete(label(winner));
  return losers.size > 0 ? `${label(winner)} won the press, against ${[...losers].join(' and ')}` : null;
}

export function describeRefusedDrop(over: SceneNode | null, refusers: readonly Registration[]): string {
  if (refusers.length > 0) return `no drop: accepts() said no for the ${refusers.map(listenerLabel).join(' and the ')}`;
  if (!over) return 'no drop: no node with a pointer listener is under the pointer';
  for (let node: SceneNode | null = over; node; node = node.parent) {
    for (let entry = firstOn(node); entry; entry = entry.next) {
      const silence = isDropTarget(entry.listener as object) && silenceOf(entry);
      if (silence) return `no drop: the ${listenerLabel(entry)} is ${silence}`;
    }
  }
  return `no drop: ${nodeLabel(over)} is on top, and neither it nor an ancestor is a drop target`;
}
