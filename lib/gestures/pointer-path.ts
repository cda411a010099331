import type { Point } from '../core/geometry.js';
import type { Hit } from '../events/event-pointer.js';
import { firstOn } from '../listeners/registration.js';
import type { RouteHost } from '../listeners/route.js';
import { listHearing } from '../picking/node-listeners.js';
import { pick } from '../picking/picker.js';
import type { SceneNode } from '../scene/scene-node.js';
import type { PointerRegistration } from './pointer-callbacks.js';

/** The listener through which a node hides what is beneath it from pointers. A paused node covers, a disabled listener does not. */
export function coveringListenerOf(node: SceneNode): PointerRegistration | null {
  let entry = firstOn(node);
  while (entry && !(entry.listener.type === 'pointer' && entry.isLive && entry.listener.enabled)) entry = entry.next;
  return entry as PointerRegistration | null;
}

export function isCovering(node: SceneNode): boolean {
  return coveringListenerOf(node) !== null;
}

/** The node of one dispatcher that a pointer would hit. */
export function coverAt(host: RouteHost, point: Point): Hit | null {
  return pick(host, point, isCovering);
}

/** The pointer listeners that an event goes through, innermost first. */
export function pathTo(target: SceneNode | null | undefined): PointerRegistration[] {
  const path: PointerRegistration[] = [];
  for (let node = target; node; node = node.$parent) listHearing(node, 'pointer', path);
  return path;
}

/** The enabled dispatchers in the layers over this one's, from the top down. */
export function dispatchersAbove(host: RouteHost): RouteHost[] {
  const stack = host.layer?.dispatchers() ?? [];
  return stack.slice(0, Math.max(stack.indexOf(host), 0)).filter((other) => other.enabled);
}
