import type { Point } from '../core/geometry.js';
import type { Hit } from '../events/event-pointer.js';
import type { PointerType } from '../events/touch-point.js';
import { firstOn } from '../listeners/registration.js';
import type { RouteHost } from '../listeners/route.js';
import { pick } from '../picking/picker.js';
import type { SceneNode } from '../scene/scene-node.js';
import type { PointerRegistration } from './pointer-callbacks.js';

/** A node under a pointer, and the listeners that its events go through. */
export interface Reach {
  readonly hit: Hit;
  readonly path: PointerRegistration[];
  /** Whether it hides what is beneath. Otherwise all its listeners are `passThrough`. */
  readonly covers: boolean;
}

/** The first of a node's listeners that lets this type of pointer hit it. A paused node is hit, a disabled listener is not. */
export function hitListenerOf(node: SceneNode, type?: PointerType, mustCover = false): PointerRegistration | null {
  let entry = firstOn(node) as PointerRegistration | null;
  while (
    entry &&
    !(isFor(entry, type) && entry.isLive && entry.listener.enabled && !(mustCover && entry.listener.passThrough))
  )
    entry = entry.next as PointerRegistration | null;
  return entry;
}

/** The listener through which a node hides what is beneath it. */
export function coveringListenerOf(node: SceneNode, type?: PointerType): PointerRegistration | null {
  return hitListenerOf(node, type, true);
}

export function isCovering(node: SceneNode, type?: PointerType): boolean {
  return coveringListenerOf(node, type) !== null;
}

/** The frontmost node of one dispatcher that covers a point. */
export function coverAt(host: RouteHost, point: Point, type?: PointerType): Hit | null {
  return pick(host, point, (node) => isCovering(node, type));
}

/** What a pointer reaches in one dispatcher, from the front: the nodes that let it through, and the first that does not. */
export function reachesAt(
  host: RouteHost,
  point: Point,
  type: PointerType,
  skips?: (node: SceneNode) => boolean,
): Reach[] {
  const reaches: Reach[] = [];
  const isNew = (node: SceneNode): boolean => !reaches.some(({ hit }) => hit.node === node);
  const accepts = (node: SceneNode): boolean => hitListenerOf(node, type) !== null && isNew(node) && !skips?.(node);
  for (let hit; !reaches.at(-1)?.covers && (hit = pick(host, point, accepts));) {
    const { node: target } = hit;
    const covers = isCovering(target, type);
    const path = pathTo(target, type);
    // What passes through a node is not its ancestors' business, and no listener hears one event twice.
    const isPlain = covers && reaches.length === 0;
    reaches.push({
      hit,
      covers,
      path: isPlain ? path : path.filter(({ node }) => (covers ? isNew(node) : node === target)),
    });
  }
  return reaches;
}

/** The listeners that an event goes through: those that capture from the root down, and then the others from the target up. */
export function pathTo(target: SceneNode | null | undefined, type?: PointerType): PointerRegistration[] {
  const path: PointerRegistration[] = [];
  for (let node = target; node; node = node.$parent) {
    let captures = 0;
    for (
      let entry = firstOn(node) as PointerRegistration | null;
      entry;
      entry = entry.next as PointerRegistration | null
    ) {
      if (!entry.hears || !isFor(entry, type)) continue;
      if (entry.listener.capture) path.splice(captures++, 0, entry);
      else path.push(entry);
    }
  }
  return path;
}

/** The enabled dispatchers in the layers over this one's, from the top down. */
export function dispatchersAbove(host: RouteHost): RouteHost[] {
  const stack = host.layer?.dispatchers() ?? [];
  return stack.slice(0, Math.max(stack.indexOf(host), 0)).filter((other) => other.enabled);
}

function isFor({ listener }: PointerRegistration, type: PointerType | undefined): boolean {
  return (listener.type as string) === 'pointer' && (!type || (listener.pointerTypes?.includes(type) ?? true));
}
