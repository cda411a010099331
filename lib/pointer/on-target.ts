import type { Press } from '../gestures/arena.js';
import { coverAt, dispatchersAbove, isCovering } from '../gestures/pointer-path.js';
import type { RouteHost } from '../listeners/route.js';
import { pick } from '../picking/picker.js';
import { compareDrawOrder, isWithin } from '../scene/draw-order.js';
import type { SceneNode } from '../scene/scene-node.js';
import { worldOf } from '../scene/world-state.js';
import type { Hover } from './hover.js';

/** Whether a press still counts as being on the node that it hit: nothing covers it, and the pointer has not left it. */
export function isOnTarget(
  host: RouteHost,
  { hit, point, start, hasMoved, pointerType }: Press,
  hover: Hover,
): boolean {
  const target = hit.node;
  if (target.$scene !== host.scene || dispatchersAbove(host).some((above) => coverAt(above, point, pointerType)))
    return false;
  if (hover.isKnownOver(target, point)) return true;
  const isTarget = (node: SceneNode): boolean => node === target;
  const top = pick(
    host,
    point,
    (node) => isTarget(node) || (isCovering(node, pointerType) && !isWithin(node, target)),
  )?.node;
  if (top === target) return true;
  // A button may shrink or slide from under a still pointer as it is pressed.
  const isShown = worldOf(target).visible && hit.locate?.() !== null;
  const hasSlipped = !hasMoved && isShown && !pick(host, start, isTarget) && !pick(host, point, isTarget);
  return hasSlipped && !(top && compareDrawOrder(top, target) > 0);
}
