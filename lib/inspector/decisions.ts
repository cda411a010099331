import type { Contender, FocusReason } from '../listeners/observer.js';
import type { Registration } from '../listeners/registration.js';
import { isWithin } from '../scene/draw-order.js';
import { SceneNode } from '../scene/scene-node.js';
import { isDropTarget } from '../gestures/drop-targets.js';
import { reasonText } from './format-trace.js';
import { listenerLabel, nodeLabel } from './labels.js';
import { isPointer, missOf, silenceOf, type TracedEvent } from './reasons.js';

/** Such as `drag of the pointer listener on "list" won the press, against click of the pointer listener on "row"`. Null with no rival. */
export function describeWin(winner: Contender, rivals: readonly Contender[]): string | null {
  const label = ({ gesture, owner }: Contender): string =>
    `${gesture?.name ?? 'a gesture'} of the ${listenerLabel(owner)}`;
  const losers = new Set(rivals.map(label));
  losers.delete(label(winner));
  return losers.size > 0 ? `${label(winner)} won the press, against ${[...losers].join(' and ')}` : null;
}

/**
 * Why a drag that was let go had no drop. Null in a game that has no drop targets.
 * @param event The release.
 * @param listeners Every listener in the game.
 */
export function describeRefusedDrop(
  event: TracedEvent,
  over: SceneNode | null,
  refusers: readonly Registration[],
  listeners: readonly Registration[],
): string | null {
  if (refusers.length > 0) return `no drop: accepts() said no for the ${refusers.map(listenerLabel).join(' and the ')}`;
  const targets = listeners.filter(isPointer).filter(({ listener, isLive }) => isLive && isDropTarget(listener));
  if (targets.length === 0) return null;
  for (const target of targets) {
    const miss = missOf(target, event);
    const isAncestor = over?.$scene === target.node.$scene && isWithin(over, target.node);
    if (miss?.reason === 'outside' && !isAncestor) continue;
    const reason = silenceOf(target) ?? miss?.reason;
    if (reason === 'locked') return 'no drop: the pointer is locked';
    const by = miss?.by instanceof SceneNode && reason === miss.reason ? nodeLabel(miss.by) : null;
    if (reason) return `no drop: the ${listenerLabel(target)} is ${reasonText(reason, by)}`;
  }
  if (over) return `no drop: ${nodeLabel(over)} is on top, and neither it nor an ancestor is a drop target`;
  return 'no drop: no node with a pointer listener is under the pointer';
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
