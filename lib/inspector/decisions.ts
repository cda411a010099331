import type { Contender, FocusReason } from '../listeners/observer.js';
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

export function describeFocus(reason: FocusReason, node: SceneNode | null): string {
  const name = node ? nodeLabel(node) : 'no node';
  const sentences: Record<FocusReason, string> = {
    tabOrder: `focus went to ${name}: its turn in Tab's order`,
    pastLast: 'focus left the layer: Tab went past its last control',
    named: `focus went to ${name}: named in neighbours`,
    nearest: `focus went to ${name}: the nearest control that way`,
    namedNowhere: `focus stayed on ${name}: its neighbour that way is null`,
    edge: `focus stayed on ${name}: no control that way can have it`,
    modalOpened: `focus went to ${name}: a modal confines it`,
    modalClosed: `focus went back to ${name}: a modal closed`,
    lost: `focus went to ${name}: the focused node can no longer have it`,
    disabled: 'focus ignored the press: its FocusManager is not enabled',
    typing: 'focus ignored the press: text is being entered',
    action: 'focus ignored the press: an action is bound to it, and the player is not navigating',
    noClick: `no click: neither ${name} nor an ancestor has an onClick`,
    noBack: `no way back: the modal on ${name} has no onBack`,
  };
  return sentences[reason];
}
