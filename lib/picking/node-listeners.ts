import { firstOn, type Registration } from '../dispatch/registration.js';
import type { ListenerType } from '../listeners/listener.js';
import type { SceneNode } from '../scene/scene-node.js';

export function firstHearing(node: SceneNode, type: ListenerType): Registration | null {
  let entry = firstOn(node);
  while (entry && !(entry.hears && entry.listener.type === type)) entry = entry.next;
  return entry;
}

/** Adds a node's listeners of one kind that hear now, in registration order. */
export function listHearing(node: SceneNode, type: ListenerType, found: Registration[] = []): Registration[] {
  for (let entry = firstOn(node); entry; entry = entry.next)
    if (entry.hears && entry.listener.type === type) found.push(entry);
  return found;
}

/** The pointer listeners that an event bubbles through, innermost first. */
export function bubblePath(target: SceneNode | null): Registration[] {
  const path: Registration[] = [];
  for (let node = target; node; node = node.$parent) listHearing(node, 'pointer', path);
  return path;
}
