import type { Registrable, Registration } from '../listeners/registration.js';
import { compareDrawOrder } from '../scene/draw-order.js';
import type { SceneNode } from '../scene/scene-node.js';
import type { CallbackListener } from '../listeners/callback-listener.js';
import { worldBoundsOf, type Bounds } from '../picking/node-area.js';

export const DIRECTIONS = ['up', 'down', 'left', 'right'] as const;
export type FocusDirection = (typeof DIRECTIONS)[number];

/** A focus listener on a node. */
export type Focusable = Registration<Registrable & Pick<CallbackListener, 'callbackFor'> & FocusSettings> & {
  readonly node: SceneNode;
};

interface FocusSettings {
  label?: string;
  tabIndex?: number;
  neighbours?: Partial<Record<FocusDirection, SceneNode | null>>;
  modal?: boolean;
}

/** As in HTML, positive indices come first and in order, and the rest follow the tree. */
function compareTabOrder(a: Focusable, b: Focusable): number {
  const rankOf = ({ listener: { tabIndex = 0 } }: Focusable): number => (tabIndex > 0 ? tabIndex : Infinity);
  return rankOf(a) - rankOf(b) || compareDrawOrder(a.node, b.node);
}

/** The Tab stop after `from` if `step` is 1, or before it if -1. From nowhere, it is the first or the last. */
export function nextTabStop(candidates: readonly Focusable[], from: Focusable | null, step: number): Focusable | null {
  let best: Focusable | null = null;
  for (const candidate of candidates) {
    if ((candidate.listener.tabIndex ?? 0) < 0 || (best && step * compareTabOrder(candidate, best) >= 0)) continue;
    if (!from || (candidate.node !== from.node && step * compareTabOrder(candidate, from) > 0)) best = candidate;
  }
  return best;
}

export function nearestInDirection(
  candidates: readonly Focusable[],
  from: SceneNode,
  direction: FocusDirection,
): Focusable | null {
  const origin = turnToFaceRight(worldBoundsOf(from), direction);
  let best: Focusable | null = null;
  let lowest = Infinity;
  for (const candidate of candidates) {
    const cost = costToTheRight(origin, turnToFaceRight(worldBoundsOf(candidate.node), direction));
    if (cost < lowest || (best && cost === lowest && compareTabOrder(candidate, best) < 0)) {
      best = candidate;
      lowest = cost;
    }
  }
  return best;
}

function turnToFaceRight(box: Bounds, direction: FocusDirection): Bounds {
  const { left, top, right, bottom } = box;
  if (direction === 'left') return { left: -right, right: -left, top, bottom };
  if (direction === 'down') return { left: top, right: bottom, top: left, bottom: right };
  return direction === 'up' ? { left: -bottom, right: -top, top: left, bottom: right } : box;
}

/** Prefers what is in the same row, then what is near, then what is best lined up. */
function costToTheRight(from: Bounds, to: Bounds): number {
  const aside = Math.max(to.top - from.bottom, from.top - to.bottom);
  const inRow = aside < 0;
  // Outside the row it must lie wholly beyond the middle, or a wider button beneath would count as "to the right".
  if (to.left <= (inRow ? from.left : (from.left + from.right) / 2) || to.right <= from.right) return Infinity;
  const offCentre = Math.abs(to.top + to.bottom - from.top - from.bottom) / 2;
  return Math.max(to.left - from.right, 0) + offCentre / 16 + (inRow ? 0 : 1e9 + 2 * aside);
}
